package io.minisql.optimizer.subquery;

import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.GetField;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.RowCount;
import io.minisql.expression.SortOrder;
import io.minisql.function.WindowFunction;
import io.minisql.optimizer.support.Calls;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Columns;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.RowNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Rewrites the limits of a correlated subquery as nodes that can work for each outer row. */
record CorrelatedLimits(Calls calls) {
  LogicalPlan replace(LogicalPlan plan, Correlation correlation) {
    return plan.transformDown(
        Limit.class, limit -> correlation.isIn(limit) ? rewrite(limit) : limit);
  }

  private LogicalPlan rewrite(Limit limit) {
    long count = limit.constantCount().orElse(-1);
    long offset = limit.constantOffset().orElse(-1);
    if (count < 0 || offset < 0) {
      Expression skipped = new RowCount(limit.offset());
      return numbered(
          limit.child(),
          skipped,
          number -> calls.scalar("-", List.of(number, skipped)),
          new RowCount(limit.count()));
    }
    if (count == 0) {
      return LocalRelation.empty(limit.output());
    }
    return limited(limit.child(), limit.outputSet(), count, offset);
  }

  private LogicalPlan limited(LogicalPlan plan, Set<Attribute> needed, long count, long offset) {
    if (offset == 0 && Plans.hasAtMost(count, plan)) {
      return plan instanceof Limit inner ? rewrite(inner) : plan;
    }
    // A projection may drop the columns that its input is ordered by.
    if (plan instanceof Project project && !project.child().outputOrdering().isEmpty()) {
      return project.withChild(limited(project.child(), project.references(), count, offset));
    }
    return count == 1 && offset == 0
        ? first(plan, needed)
        : numbered(
            plan,
            Literal.of(offset),
            number -> number,
            Literal.of(Math.min(count, Limit.ALL - offset) + offset));
  }

  /** The rows after the skipped ones whose place, computed from their number, is up to the last. */
  private static LogicalPlan numbered(
      LogicalPlan plan, Expression skipped, UnaryOperator<Expression> place, Expression last) {
    return RowNumbers.keep(
        plan,
        order -> {
          Expression number = RowNumbers.of(WindowFunction.ROW_NUMBER, order);
          return And.of(
              new Comparison(Comparison.Operator.GREATER, number, skipped),
              new Comparison(Comparison.Operator.LESS_OR_EQUAL, place.apply(number), last));
        });
  }

  /**
   * {@code ORDER BY a, b LIMIT 1} needs no sort: aggregates pick the row with the first {@code b}
   * for each {@code a}, then the one with the first {@code a}. The row travels in a struct, behind
   * the key that it is compared by.
   */
  private LogicalPlan first(LogicalPlan plan, Set<Attribute> needed) {
    // The columns keep their ids above the aggregates, so those beneath need new ones.
    LogicalPlan input = Columns.renew(plan);
    List<Attribute> columns = List.copyOf(needed);
    List<Expression> members = new ArrayList<>(List.of(Literal.TRUE));
    for (Attribute column : columns) {
      members.add(input.output().get(plan.output().indexOf(column)));
    }
    List<SortOrder> order = input.outputOrdering();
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
