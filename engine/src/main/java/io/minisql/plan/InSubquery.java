package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.type.DataType;
import java.util.List;

/** {@code (a, b) IN (query)}. Each value and its column are typed as for a {@link Comparison}. */
public final class InSubquery extends SubqueryExpression {
  public InSubquery(List<? extends Expression> values, LogicalPlan plan) {
    super(plan, values);
  }

  @Override
  public DataType dataType() {
    return DataType.BOOLEAN;
  }

  @Override
  public boolean nullable() {
    return super.nullable() || plan().output().stream().anyMatch(Attribute::nullable);
  }

  @Override
  protected Expression copy(LogicalPlan newPlan, List<Expression> newChildren) {
    return new InSubquery(newChildren, newPlan);
  }

  @Override
  public String describe() {
    return "(" + join(children()) + ") IN (subquery)";
  }
}
