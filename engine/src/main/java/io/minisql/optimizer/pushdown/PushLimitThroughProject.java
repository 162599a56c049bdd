package io.minisql.optimizer.pushdown;

import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;

/** Computes columns only for the rows that a limit keeps, and brings the limit next to its sort. */
public final class PushLimitThroughProject implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(
        Limit.class,
        limit ->
            limit.child() instanceof Project project && Plans.isDeterministic(project)
                ? project.withChild(limit.withChild(project.child()))
                : limit);
  }
}
