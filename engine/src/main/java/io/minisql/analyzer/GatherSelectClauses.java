package io.minisql.analyzer;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.Star;
import io.minisql.plan.Distinct;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Qualify;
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
    return node instanceof Project || node instanceof Qualify || node instanceof UnresolvedAggregate
        ? gather(node, false, List.of()).at(node.origin())
        : node;
  }

  private static LogicalPlan gather(LogicalPlan top, boolean distinct, List<SortOrder> order) {
    Qualify qualify =
        top instanceof Qualify written ? written : new Qualify(Literal.TRUE, List.of(), top);
    LogicalPlan select = qualify.children().get(0);
    List<NamedExpression> items = List.of(new Star());
    List<Expression> keys = null;
    Expression having = Literal.TRUE;
    LogicalPlan input = select;
    if (select instanceof UnresolvedAggregate grouped) {
      items = grouped.items();
      keys = grouped.keys();
      having = grouped.having();
      input = grouped.children().get(0);
    } else if (select instanceof Project project) {
      items = project.expressions();
      input = project.child();
    }
    return new SelectBlock(
        new SelectBlock.Clauses(
            items, keys, having, qualify.condition(), qualify.distinctOn(), distinct, order),
        input);
  }
}
