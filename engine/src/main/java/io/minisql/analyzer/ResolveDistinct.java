package io.minisql.analyzer;

import io.minisql.plan.Aggregate;
import io.minisql.plan.Distinct;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.List;

/** DISTINCT becomes a grouping by every column. */
final class ResolveDistinct implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan node) {
    return node instanceof Distinct ? distinct(node.children().get(0)) : node;
  }

  static LogicalPlan distinct(LogicalPlan input) {
    // With no keys, an aggregate would give a row even for no input.
    return input.output().isEmpty()
        ? new Limit(1, input)
        : new Aggregate(input.output(), List.of(), input);
  }
}
