package io.minisql.optimizer.subquery;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.GetField;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.optimizer.support.Calls;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Columns;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Rewrites a correlated {@code ORDER BY a, b LIMIT 1} as aggregates, which can be grouped by the
 * outer row: the row with the first {@code b} for each {@code a}, then the one with the first
 * {@code a}. The row travels in a struct, behind the key that it is compared by.
 */
record FirstRow(Calls calls) {
  LogicalPlan replaceLimits(LogicalPlan plan, Correlation correlation) {
    return plan.transformUp(
        Limit.class,
        limit -> {
          if (!correlation.isIn(limit) || limit.constantOffset().orElse(1) != 0) {
            return limit;
          }
          long count = limit.constantCount().orElse(-1);
          if (Plans.hasAtMost(count, limit.child())) {
            return limit.child();
          }
          if (count == 0) {
            return LocalRelation.empty(limit.output());
          }
          return count == 1 ? first(limit.child(), limit.outputSet()) : limit;
        });
  }

  private LogicalPlan first(LogicalPlan plan, Set<Attribute> needed) {
    if (plan instanceof Project project && !project.child().outputOrdering().isEmpty()) {
      return project.withChild(first(project.child(), project.references()));
    }
    // The columns keep their ids above the aggregates, so those beneath need new ones.
    LogicalPlan input = Columns.renew(plan);
    List<Attribute> columns = List.copyOf(needed);
    List<Expression> members = new ArrayList<>(List.of(Literal.TRUE));
    for (Attribute column : columns) {
      members.add(input.output().get(plan.output().indexOf(column)));
    }
    List<SortOrder> order =
        input instanceof Sort sort ? sort.expressions() : input.outputOrdering();
    List<Expression> keys = order.stream().map(SortOrder::key).toList();
    Expression row = struct(members);
    for (int level = Math.max(0, order.size() - 1); level >= 0; level--) {
      List<Alias> groups = new ArrayList<>();
      keys.subList(0, level).forEach(key -> groups.add(new Alias(key, "key")));
      if (groups.isEmpty()) {
        groups.add(new Alias(Literal.TRUE, "present"));
      }
      Alias picked =
          new Alias(
              order.isEmpty()
                  ? calls.aggregate("any_value", row)
                  : pick(order.get(level), keys.get(level), row),
              "first");
      input = new Aggregate(groups, List.of(picked), input);
      keys = List.copyOf(NamedExpression.toAttributes(groups));
      row = order.isEmpty() ? picked.toAttribute() : new GetField(picked.toAttribute(), 2);
    }
    List<NamedExpression> unpacked = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      unpacked.add(Alias.as(new GetField(row, i + 1), columns.get(i)));
    }
    return new Project(unpacked, input);
  }

  private Expression pick(SortOrder order, Expression key, Expression row) {
    Expression nullRank = new IsNull(key, order.nullsFirst() == order.ascending());
    return calls.aggregate(order.ascending() ? "min" : "max", struct(List.of(nullRank, key, row)));
  }

  private Expression struct(List<Expression> members) {
    List<Expression> arguments = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      arguments.add(Literal.of("f" + i));
      arguments.add(members.get(i));
    }
    return calls.scalar("named_struct", arguments);
  }
}
