package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.type.DataType;
import java.util.List;

/** Whether a query has a row. */
public final class Exists extends SubqueryExpression {
  public Exists(LogicalPlan plan) {
    super(plan, List.of());
  }

  @Override
  public DataType dataType() {
    return DataType.BOOLEAN;
  }

  @Override
  protected Expression copy(LogicalPlan newPlan, List<Expression> newChildren) {
    return new Exists(newPlan);
  }

  @Override
  public String describe() {
    return "exists(subquery)";
  }
}
