package io.minisql.optimizer.simplify;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Condition;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Junction;
import io.minisql.expression.Literal;
import io.minisql.expression.Not;
import io.minisql.expression.Or;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Drops constant and repeated terms of AND and OR, and moves NOT inward. UNKNOWN stays UNKNOWN. */
public final class BooleanSimplification extends ExpressionRule<Condition> {
  public BooleanSimplification() {
    super(Condition.class);
  }

  @Override
  Expression rewrite(Condition condition) {
    if (condition instanceof Junction junction) {
      return simplify(junction);
    }
    Expression opposite = condition instanceof Not ? opposite(condition.child(0)) : null;
    return opposite == null ? condition : opposite;
  }

  private static Expression simplify(Junction junction) {
    Literal decisive = Literal.of(junction.decisive());
    Set<Expression> seen = new HashSet<>();
    List<Expression> terms = new ArrayList<>();
    for (Expression term : junction.decisive() ? Or.split(junction) : And.split(junction)) {
      if (term.equals(decisive)) {
        return decisive;
      }
      if (seen.add(term) || !term.deterministic()) {
        terms.add(term);
      }
    }
    if (terms.size() > 1) {
      return junction.withChildren(terms);
    }
    return terms.isEmpty() ? Literal.of(!junction.decisive()) : terms.get(0);
  }

  private static @Nullable Expression opposite(Expression condition) {
    if (condition instanceof Not) {
      return condition.child(0);
    }
    if (condition instanceof IsNull test) {
      return new IsNull(test.child(0), !test.negated());
    }
    if (condition instanceof Junction junction) {
      List<Expression> terms = new ArrayList<>();
      for (Expression term : junction.children()) {
        Expression opposite = opposite(term);
        terms.add(opposite == null ? new Not(term) : opposite);
      }
      return junction.decisive() ? And.of(terms) : Or.of(terms);
    }
    if (condition instanceof Comparison comparison) {
      Operator operator =
          switch (comparison.operator()) {
            case EQUAL -> Operator.NOT_EQUAL;
            case NOT_EQUAL -> Operator.EQUAL;
            case LESS -> Operator.GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> Operator.GREATER;
            case GREATER -> Operator.LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> Operator.LESS;
            case NOT_DISTINCT -> null;
          };
      return operator == null
          ? null
          : new Comparison(operator, comparison.left(), comparison.right());
    }
    return null;
  }
}
