package io.minisql.conformance.generator;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.In;
import io.minisql.expression.InSet;
import io.minisql.expression.Literal;
import io.minisql.expression.SortOrder;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Optimizer rules that are wrong in the ways that real ones have been. */
enum PlantedFault implements Rule<LogicalPlan> {
  LEFT_JOIN_AS_INNER(
      "LEFT JOIN",
      nodes(
          Join.class,
          join ->
              join.type() == JoinType.LEFT
                  ? new Join(join.left(), join.right(), JoinType.INNER, join.condition())
                  : join)),
  FULL_JOIN_AS_LEFT(
      "FULL JOIN",
      nodes(
          Join.class,
          join ->
              join.type() == JoinType.FULL
                  ? new Join(join.left(), join.right(), JoinType.LEFT, join.condition())
                  : join)),
  OFFSET_FORGOTTEN(
      "OFFSET",
      nodes(
          Limit.class,
          limit ->
              limit.constantOffset().orElse(0) > 0
                  ? new Limit(limit.count(), Literal.of(0), limit.child())
                  : limit)),
  FILTER_BEFORE_LIMIT(
      "LIMIT \\d\\) r\\d+ WHERE",
      nodes(
          Filter.class,
          filter ->
              filter.child() instanceof Limit limit
                  ? new Limit(
                      limit.count(), limit.offset(), new Filter(filter.condition(), limit.child()))
                  : filter)),
  TOTAL_OF_NO_ROWS_DROPPED(
      "SELECT count.* WHERE \\(\\S+ \\S+ CAST\\(NULL",
      nodes(Aggregate.class, PlantedFault::dropTotalOfNoRows)),
  NULLS_ALWAYS_FIRST(
      "NULLS LAST",
      expressions(
          SortOrder.class,
          order ->
              order.nullsFirst() ? order : new SortOrder(order.key(), order.ascending(), true))),
  DISTINCT_FORGOTTEN(
      "\\(DISTINCT",
      expressions(
          AggregateCall.class,
          call ->
              call.distinct()
                  ? new AggregateCall(call.function(), call.inputs(), false, call.filter())
                  : call)),
  BOUND_EXCLUDED(
      "<=",
      expressions(
          Comparison.class,
          test ->
              test.operator() == Comparison.Operator.LESS_OR_EQUAL
                  ? new Comparison(Comparison.Operator.LESS, test.left(), test.right())
                  : test)),
  NULL_EQUALS_ITSELF(
      "\\((r\\d+\\.\\w+) = \\1\\)",
      expressions(
          Comparison.class,
          test ->
              test.operator() == Comparison.Operator.EQUAL && test.left().equals(test.right())
                  ? Literal.TRUE
                  : test)),
  NULL_IN_LIST_IGNORED(
      "NOT IN \\([^()]*CAST\\(NULL", expressions(InSet.class, PlantedFault::withoutNull));

  private final Pattern trigger;
  private final UnaryOperator<LogicalPlan> rewrite;

  PlantedFault(String trigger, UnaryOperator<LogicalPlan> rewrite) {
    this.trigger = Pattern.compile(trigger);
    this.rewrite = rewrite;
  }

  /** Saves the time of running queries that are unlikely to meet the fault. */
  boolean mayShowIn(Case example) {
    return trigger.matcher(example.query().sql()).find();
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return rewrite.apply(plan);
  }

  private static <N> UnaryOperator<LogicalPlan> nodes(
      Class<N> kind, Function<N, LogicalPlan> rule) {
    return plan -> plan.transformUp(kind, rule);
  }

  private static <N> UnaryOperator<LogicalPlan> expressions(
      Class<N> kind, Function<N, Expression> rule) {
    return plan -> plan.transformAllExpressions(kind, rule);
  }

  private static LogicalPlan dropTotalOfNoRows(Aggregate aggregate) {
    boolean overNoRows = aggregate.child().maxRows().orElse(1) == 0;
    return aggregate.keys().isEmpty() && overNoRows
        ? new LocalRelation(aggregate.output(), List.of())
        : aggregate;
  }

  private static Expression withoutNull(InSet set) {
    if (!set.hasNull() || set.values().isEmpty()) {
      return set;
    }
    return new In(
        set.value(),
        set.values().stream().map(value -> new Literal(value, set.value().dataType())).toList());
  }
}
