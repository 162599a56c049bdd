package io.minisql.optimizer.simplify;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Or;
import io.minisql.optimizer.support.Safety;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** {@code (a AND b) OR (a AND c)} becomes {@code a AND (b OR c)}. */
public final class ExtractCommonConjuncts extends ExpressionRule<Or> {
  public ExtractCommonConjuncts() {
    super(Or.class);
  }

  /** A join's equality, repeated in each branch, would otherwise leave a cross product. */
  @Override
  public boolean required() {
    return true;
  }

  @Override
  Expression rewrite(Or or) {
    if (!or.contains(And.class)) {
      return or;
    }
    List<Expression> branches = Or.split(or);
    Set<Expression> common = new LinkedHashSet<>(And.split(branches.get(0)));
    for (Expression branch : branches) {
      List<Expression> terms = And.split(branch);
      common.removeIf(term -> !terms.contains(term) && !terms.contains(mirrored(term)));
    }
    // A term that can fail may have a different guard in each branch.
    List<Expression> first = And.split(branches.get(0));
    common.removeIf(
        term -> !Safety.isMovable(term) && !(term.deterministic() && term.equals(first.get(0))));
    if (common.isEmpty()) {
      return or;
    }
    List<Expression> rests = new ArrayList<>();
    for (Expression branch : branches) {
      List<Expression> rest = new ArrayList<>(And.split(branch));
      rest.removeIf(term -> common.contains(term) || common.contains(mirrored(term)));
      if (rest.isEmpty()) {
        return And.of(common);
      }
      rests.add(And.of(rest));
    }
    return And.of(And.of(common), Or.of(rests));
  }

  private static Expression mirrored(Expression term) {
    return term instanceof Comparison comparison ? comparison.flipped() : term;
  }
}
