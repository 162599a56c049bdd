package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.plan.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** A way to run some logical plans. */
@FunctionalInterface
public interface Strategy {
  /** The physical plan, with the same output, or null if this strategy does not apply. */
  @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner);
}
