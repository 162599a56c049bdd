package io.minisql.analyzer;

import io.minisql.expression.Literal;
import io.minisql.expression.SortOrder;
import io.minisql.expression.Star;
import io.minisql.plan.Distinct;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Sort;
import io.minisql.plan.UnresolvedAggregate;
import io.minisql.tree.Rule;
import java.util.List;

/** Makes one {@link SelectBlock} of a select list and any DISTINCT and ORDER BY right above it. */
final class GatherSelectClauses implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (node.resolved()) {
      return node;
    }
    if (node instanceof Sort sort) {
      LogicalPlan input = sort.child();
      boolean distinct = input instanceof Distinct;
      return gather(distinct ? input.children().get(0) : input, distinct, sort.expressions())
          .at(node.origin());
    }
    return node instanceof Project || node instanceof UnresolvedAggregate
        ? gather(node, false, List.of()).at(node.origin())
        : node;
  }

  private static LogicalPlan gather(LogicalPlan select, boolean distinct, List<SortOrder> order) {
    if (select instanceof UnresolvedAggregate grouped) {
      return new SelectBlock(
          new SelectBlock.Clauses(
              grouped.items(), grouped.keys(), grouped.having(), distinct, order),
          select.children().get(0));
    }
    if (select instanceof Project project) {
      return new SelectBlock(
          new SelectBlock.Clauses(project.expressions(), null, Literal.TRUE, distinct, order),
          project.child());
    }
    return new SelectBlock(
        new SelectBlock.Clauses(List.of(new Star()), null, Literal.TRUE, distinct, order), select);
  }
}
