package io.minisql.optimizer.pushdown;

import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Filter;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Union;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/** Flattens nested unions, and copies a filter or a limit into each branch. */
public final class UnionPushdown implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Union.class, UnionPushdown::flatten)
        .transformDown(Filter.class, UnionPushdown::pushFilter)
        .transformDown(Limit.class, UnionPushdown::pushLimit);
  }

  private static LogicalPlan flatten(Union union) {
    List<LogicalPlan> branches = new ArrayList<>();
    for (LogicalPlan branch : union.children()) {
      branches.addAll(branch instanceof Union ? branch.children() : List.of(branch));
    }
    return union.withChildren(branches);
  }

  private static LogicalPlan pushFilter(Filter filter) {
    if (!(filter.child() instanceof Union union) || !filter.condition().deterministic()) {
      return filter;
    }
    return union.mapChildren(
        branch ->
            new Filter(
                filter.condition().substitute(Plans.byPosition(union.output(), branch.output())),
                branch));
  }

  private static LogicalPlan pushLimit(Limit limit) {
    long count = limit.constantCount().orElse(Limit.ALL);
    long offset = limit.constantOffset().orElse(Limit.ALL);
    if (!(limit.child() instanceof Union union) || count >= Limit.ALL - offset) {
      return limit;
    }
    long needed = count + offset;
    if (union.maxRowsPerPartition().orElse(Limit.ALL) <= needed) {
      return limit;
    }
    return limit.withChild(
        union.mapChildren(
            branch -> Plans.hasAtMost(needed, branch) ? branch : new Limit(needed, branch)));
  }
}
