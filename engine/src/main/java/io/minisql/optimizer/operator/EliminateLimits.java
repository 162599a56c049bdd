package io.minisql.optimizer.operator;

import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;

/** Removes a limit that its input can never reach. */
public final class EliminateLimits implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(
        Limit.class,
        limit ->
            limit.constantOffset().orElse(1) == 0
                    && Plans.hasAtMost(limit.constantCount().orElse(-1), limit.child())
                ? limit.child()
                : limit);
  }
}
