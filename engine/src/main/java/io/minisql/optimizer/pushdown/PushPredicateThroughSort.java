package io.minisql.optimizer.pushdown;

import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Sort;
import io.minisql.tree.Rule;

/** Filters before sorting. */
public final class PushPredicateThroughSort implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(
        Filter.class,
        filter ->
            filter.child() instanceof Sort sort && filter.condition().deterministic()
                ? sort.withChild(filter.withChild(sort.child()))
                : filter);
  }
}
