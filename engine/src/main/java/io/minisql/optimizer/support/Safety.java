package io.minisql.optimizer.support;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Call;
import io.minisql.expression.Coalesce;
import io.minisql.expression.Expression;
import io.minisql.expression.FrameBound;
import io.minisql.expression.LambdaVariable;
import io.minisql.expression.Literal;
import io.minisql.expression.Parameter;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowSpec;
import io.minisql.plan.OuterReference;
import io.minisql.type.DataType;

/** Whether an expression may be evaluated on rows that the query would not have shown it. */
public final class Safety {
  private Safety() {}

  /** Whether it can move past a guard or a join without changing an answer into an error. */
  public static boolean isMovable(Expression expression) {
    return expression.deterministic() && !failsOnSomeRows(expression);
  }

  public static boolean failsOnSomeRows(Expression expression) {
    return expression.canFail()
        && expression.transformDown(Expression.class, Safety::withoutHarmlessRisk).canFail();
  }

  private static Expression withoutHarmlessRisk(Expression part) {
    // Arithmetic on parameters fails for all rows or for none, and lookups must reach the scan.
    if (part.references().isEmpty()
        && !part.children().isEmpty()
        && !part.foldable()
        && !isPartOfCall(part)
        && !part.contains(OuterReference.class)
        && !part.contains(LambdaVariable.class)) {
      return new Parameter(0, part.dataType());
    }
    return dividesSafely(part) ? new Coalesce(part.children()) : part;
  }

  /** These are not values, and their parents take nothing else in their place. */
  private static boolean isPartOfCall(Expression part) {
    return part instanceof FrameBound
        || part instanceof WindowSpec
        || part instanceof SortOrder
        || part instanceof AggregateCall;
  }

  private static boolean dividesSafely(Expression part) {
    return part instanceof Call call
        && (call.name().equals("/") || call.name().equals("%"))
        && (call.dataType().isInteger() || hasDigitsToSpare(call.dataType()))
        && call.child(1) instanceof Literal divisor
        && divisor.value() instanceof Number number
        && number.doubleValue() >= 1;
  }

  private static boolean hasDigitsToSpare(DataType type) {
    return type.isDecimal() && type.precision() < DataType.MAX_PRECISION;
  }
}
