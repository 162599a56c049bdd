package io.minisql.optimizer.simplify;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Constants;

/** {@code 1 + 2} becomes {@code 3}. A constant that fails stays, as it may be in a dead branch. */
public final class ConstantFolding extends ExpressionRule<Expression> {
  public ConstantFolding() {
    super(Expression.class);
  }

  @Override
  Expression rewrite(Expression expression) {
    if (expression instanceof Literal || !expression.foldable()) {
      return expression;
    }
    Literal value = Constants.fold(expression);
    return value == null ? expression : value;
  }
}
