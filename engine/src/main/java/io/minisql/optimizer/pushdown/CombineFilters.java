package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;

/** {@code Filter(a, Filter(b, x))} becomes {@code Filter(b AND a, x)}. */
public final class CombineFilters implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Filter.class, CombineFilters::combine);
  }

  private static LogicalPlan combine(Filter outer) {
    // Merging would change how many rows a condition such as rand() < 0.5 sees.
    if (outer.child() instanceof Filter inner && inner.condition().deterministic()) {
      return new Filter(And.of(inner.condition(), outer.condition()), inner.child());
    }
    return outer;
  }
}
