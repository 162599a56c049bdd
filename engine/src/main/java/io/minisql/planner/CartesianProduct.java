package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Inner joins without a key. */
final class CartesianProduct implements Strategy {
  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    return plan instanceof Join join && join.type() == JoinType.INNER
        ? Joins.byNestedLoops("CartesianProduct", join, planner)
        : null;
  }
}
