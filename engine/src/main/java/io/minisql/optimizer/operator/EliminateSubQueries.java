package io.minisql.optimizer.operator;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.SubqueryExpression;
import io.minisql.tree.Rule;

/** Removes the nodes that only gave names to tables. */
public final class EliminateSubQueries implements Rule<LogicalPlan> {
  @Override
  public boolean required() {
    return true;
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Subquery.class, Subquery::child)
        .transformAllExpressions(
            SubqueryExpression.class, query -> query.withPlan(apply(query.plan())));
  }
}
