package io.minisql.optimizer.simplify;

import io.minisql.expression.Coalesce;
import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Constants;
import java.util.ArrayList;
import java.util.List;

/** Simplifies what is known to be NULL, or known not to be. */
public final class NullPropagation extends ExpressionRule<Expression> {
  public NullPropagation() {
    super(Expression.class);
  }

  @Override
  Expression rewrite(Expression expression) {
    if (expression instanceof IsNull test) {
      return test.child(0).nullable() || test.canFail() ? test : Literal.of(test.negated());
    }
    if (expression instanceof Coalesce coalesce) {
      return reachableValues(coalesce);
    }
    if (expression instanceof Comparison same && same.operator() == Operator.NOT_DISTINCT) {
      if (Constants.isNull(same.left()) || Constants.isNull(same.right())) {
        return new IsNull(Constants.isNull(same.left()) ? same.right() : same.left(), false);
      }
      return same.left().nullable() || same.right().nullable()
          ? same
          : Comparison.equal(same.left(), same.right());
    }
    if (expression.propagatesNull()) {
      for (Expression child : expression.children()) {
        if (Constants.isNull(child)) {
          return Literal.nullOf(expression.dataType());
        }
      }
    }
    return expression;
  }

  private static Expression reachableValues(Coalesce coalesce) {
    List<Expression> values = new ArrayList<>();
    for (Expression value : coalesce.children()) {
      if (!Constants.isNull(value)) {
        values.add(value);
      }
      if (!value.nullable()) {
        break;
      }
    }
    return switch (values.size()) {
      case 0 -> Literal.nullOf(coalesce.dataType());
      case 1 -> values.get(0);
      default -> coalesce.withChildren(values);
    };
  }
}
