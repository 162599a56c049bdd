package io.minisql.analyzer;

import io.minisql.plan.ColumnLookup;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Resolver;
import io.minisql.plan.UsingJoin;
import io.minisql.tree.Rule;
import java.util.List;

/** Projects away the keys that USING hid, where a FROM clause's names go out of scope. */
final class DropHiddenColumns implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan node) {
    return keepsScope(node) || node instanceof SelectBlock
        ? node
        : node.mapChildren(DropHiddenColumns::visible);
  }

  /** A whole query, without its hidden columns and the nodes that hid them. */
  static LogicalPlan finish(LogicalPlan query) {
    return visible(query).transformUp(NameScope.class, NameScope::child);
  }

  private static LogicalPlan visible(LogicalPlan plan) {
    return showsNameScope(plan)
        ? new Project(
            ColumnLookup.inScope(plan.output(), List.of(), Resolver.CASE_INSENSITIVE), plan)
        : plan;
  }

  private static boolean showsNameScope(LogicalPlan plan) {
    return plan instanceof NameScope
        || (keepsScope(plan)
            && plan.children().stream().anyMatch(DropHiddenColumns::showsNameScope));
  }

  private static boolean keepsScope(LogicalPlan node) {
    return node instanceof Join || node instanceof UsingJoin || node instanceof Filter;
  }
}
