package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.plan.Join;
import io.minisql.plan.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Inner and outer joins that have a key. */
final class HashJoin implements Strategy {
  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    return plan instanceof Join join && join.type().yieldsRightColumns()
        ? Joins.byHash("HashJoin", join, planner)
        : null;
  }
}
