package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.basic.FilterExec;
import io.minisql.exec.basic.ProjectExec;
import io.minisql.exec.sort.MergeExec;
import io.minisql.exec.window.WindowExec;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowCall;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a window's calls in one operator. An aggregate that is derived from others shares them. */
final class Windows implements Strategy {
  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    if (plan instanceof Filter filter && filter.child() instanceof Window window) {
      PhysicalPlan input =
          RankLimits.narrowed(planner.plan(window.child()), window, filter.condition());
      return new FilterExec(filter.condition(), plan(window, input).madeFrom(window));
    }
    return plan instanceof Window window ? plan(window, planner.plan(window.child())) : null;
  }

  private static PhysicalPlan plan(Window window, PhysicalPlan input) {
    Map<WindowCall, NamedExpression> computed = new LinkedHashMap<>();
    List<NamedExpression> results = new ArrayList<>(window.child().output());
    for (NamedExpression named : window.expressions()) {
      Attribute column = named.toAttribute();
      results.add(Alias.as(resultOf((WindowCall) named.unaliased(), column, computed), column));
    }
    PhysicalPlan physical =
        new WindowExec(List.copyOf(computed.values()), presorted(input, window, computed.keySet()));
    return physical.output().equals(results)
        ? physical
        : new ProjectExec(results, physical.madeFrom(window));
  }

  /** A lone partition cannot be shared out, but all lanes can help to sort it. */
  private static PhysicalPlan presorted(PhysicalPlan input, Window window, Set<WindowCall> calls) {
    List<List<SortOrder>> orders =
        calls.stream()
            .filter(call -> !(call instanceof WindowAggregate && call.window().isWholePartition()))
            .map(call -> call.window().order())
            .distinct()
            .toList();
    return window.partition().isEmpty() && orders.size() == 1 && !orders.get(0).isEmpty()
        ? new MergeExec(orders.get(0), input)
        : input;
  }

  private static Expression resultOf(
      WindowCall call, Attribute column, Map<WindowCall, NamedExpression> computed) {
    if (!(call instanceof WindowAggregate over)) {
      return computed.computeIfAbsent(call, unused -> Alias.as(call, column)).toAttribute();
    }
    return over.aggregate()
        .fromAccumulated(
            part -> {
              WindowCall simple = new WindowAggregate(part, call.window());
              return computed
                  .computeIfAbsent(
                      simple,
                      unused ->
                          simple.equals(call)
                              ? Alias.as(call, column)
                              : new Alias(simple, simple.name()))
                  .toAttribute();
            });
  }
}
