package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.plan.Join;
import io.minisql.plan.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Any other join: every lane tests its rows against all those of the smaller side. */
final class BroadcastNestedLoopJoin implements Strategy {
  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    return plan instanceof Join join
        ? Joins.byNestedLoops("BroadcastNestedLoopJoin", join, planner)
        : null;
  }
}
