package io.minisql.optimizer.simplify;

import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Condition;
import io.minisql.expression.Expression;
import io.minisql.expression.In;
import io.minisql.expression.InSet;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An IN over literals, or an OR of equalities of one value with literals, becomes a set lookup. */
public final class OptimizeIn extends ExpressionRule<Condition> {
  public OptimizeIn() {
    super(Condition.class);
  }

  @Override
  Expression rewrite(Condition condition) {
    if (condition instanceof Or or) {
      return mergeEqualities(or);
    }
    if (!(condition instanceof In in)) {
      return condition;
    }
    if (in.candidates().size() == 1) {
      return Comparison.equal(in.value(), in.candidates().get(0));
    }
    return in.candidates().stream().allMatch(Literal.class::isInstance) ? InSet.of(in) : in;
  }

  private static Expression mergeEqualities(Or or) {
    Map<Expression, List<Expression>> candidates = new HashMap<>();
    for (Expression term : or.children()) {
      if (isLookup(term)) {
        candidates.computeIfAbsent(term.child(0), value -> new ArrayList<>()).add(term.child(1));
      }
    }
    List<Expression> terms = new ArrayList<>();
    for (Expression term : or.children()) {
      if (!isLookup(term)) {
        terms.add(term);
        continue;
      }
      List<Expression> all = candidates.remove(term.child(0));
      if (all != null) {
        terms.add(all.size() == 1 ? term : InSet.of(new In(term.child(0), all)));
      }
    }
    return terms.size() == or.children().size() ? or : Or.of(terms);
  }

  private static boolean isLookup(Expression term) {
    return term instanceof Comparison comparison
        && comparison.operator() == Operator.EQUAL
        && comparison.right() instanceof Literal
        && comparison.deterministic();
  }
}
