package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.type.DataType;
import java.util.List;

/** The one value of a query: NULL if it has no row, and an error if it has several. */
public final class ScalarSubquery extends SubqueryExpression {
  public ScalarSubquery(LogicalPlan plan) {
    super(plan, List.of());
  }

  @Override
  public DataType dataType() {
    return plan().output().get(0).dataType();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  protected Expression copy(LogicalPlan newPlan, List<Expression> newChildren) {
    return new ScalarSubquery(newPlan);
  }

  @Override
  public String describe() {
    return "scalar-subquery";
  }
}
