package io.minisql.optimizer.operator;

import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.Aggregate;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * A constant key splits no group, so it is added after grouping, as long as another key is left.
 */
public final class RemoveLiteralGroupKeys implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Aggregate.class, RemoveLiteralGroupKeys::rewrite);
  }

  private static LogicalPlan rewrite(Aggregate aggregate) {
    List<NamedExpression> keys = new ArrayList<>(aggregate.keys());
    if (!keys.removeIf(key -> key.unaliased() instanceof Literal) || keys.isEmpty()) {
      return aggregate;
    }
    List<NamedExpression> columns = new ArrayList<>();
    for (NamedExpression column : aggregate.expressions()) {
      columns.add(column.unaliased() instanceof Literal ? column : column.toAttribute());
    }
    return new Project(columns, new Aggregate(keys, aggregate.aggregates(), aggregate.child()));
  }
}
