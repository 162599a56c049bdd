package io.minisql.analyzer;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.plan.Columns;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link SelectBlock} becomes, from the bottom: aggregate, HAVING filter, projection, distinct,
 * sort.
 */
final class ResolveSelect implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveSelect(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof SelectBlock block)) {
      return node;
    }
    SelectBlock.Clauses clauses = block.clauses();
    SelectList select = new SelectList(block, environment);
    List<Expression> keys = clauses.keys() == null ? null : select.groupBy(clauses.keys());
    Expression having =
        environment.coercion().condition(select.resolveWithAliases(clauses.having()));
    List<SortOrder> order = new ArrayList<>();
    for (SortOrder written : clauses.order()) {
      order.add(written.withKey(select.sortKey(written.key())));
    }

    List<NamedExpression> items = select.items();
    LogicalPlan input = block.input();
    if (keys != null || hasAggregate(items) || hasAggregate(order)) {
      Grouping grouping = new Grouping(keys == null ? List.of() : keys, input);
      items = items.stream().map(grouping::rewriteItem).toList();
      order = order.stream().map(key -> key.withKey(grouping.rewrite(key.key()))).toList();
      // An alias in HAVING brings a second copy of the subqueries in its item.
      having = Columns.renew(grouping.rewrite(having));
      input = grouping.aggregate().at(block.origin());
      input = having.equals(Literal.TRUE) ? input : new Filter(having, input).at(having.origin());
    }
    return new Ordering(items, input, clauses.distinct(), block.origin()).sortedBy(order);
  }

  private static boolean hasAggregate(List<? extends Expression> expressions) {
    for (Expression expression : expressions) {
      if (expression.contains(AggregateCall.class)) {
        return true;
      }
    }
    return false;
  }
}
