package io.minisql.plan;

import io.minisql.expression.Alias;
import io.minisql.expression.Expression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowCall;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.expression.WindowSpec;
import io.minisql.function.WindowFunction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Limits rows by a filter on their numbers, where a {@link Limit} cannot. */
public final class RowNumbers {
  private RowNumbers() {}

  /** {@code row_number()} or {@code rank()} over all rows. */
  public static WindowCall of(WindowFunction function, List<SortOrder> order) {
    return new WindowFunctionCall(
        function, List.of(), false, new WindowSpec(List.of(), order, WindowSpec.Frame.standard()));
  }

  /**
   * The rows of a plan that meet a condition, still in their order.
   *
   * @param condition made from that order. It holds window calls without partitions
   */
  public static LogicalPlan keep(
      LogicalPlan plan, Function<List<SortOrder>, Expression> condition) {
    if (plan instanceof Sort sort) {
      return sort.withChild(filtered(sort.child(), condition.apply(sort.expressions())));
    }
    if (endsInSort(plan)) {
      return plan.mapChildren(child -> keep(child, condition));
    }
    List<SortOrder> order = plan.outputOrdering();
    LogicalPlan kept = filtered(plan, condition.apply(order));
    return order.isEmpty() ? kept : new Sort(order, kept);
  }

  /** A projection may have dropped the keys of the sort beneath it. */
  private static boolean endsInSort(LogicalPlan plan) {
    return plan instanceof Sort
        || ((plan instanceof Project || plan instanceof Subquery)
            && endsInSort(plan.children().get(0)));
  }

  private static LogicalPlan filtered(LogicalPlan input, Expression condition) {
    Map<WindowCall, Alias> calls = new LinkedHashMap<>();
    Expression test =
        condition.transformUp(
            WindowCall.class,
            call ->
                calls.computeIfAbsent(call, unused -> new Alias(call, call.name())).toAttribute());
    return new Project(
        input.output(), new Filter(test, new Window(List.copyOf(calls.values()), input)));
  }
}
