package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.basic.ProjectExec;
import io.minisql.exec.window.WindowExec;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowCall;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Sort;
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
    if (!(plan instanceof Window window)) {
      return null;
    }
    Map<WindowCall, NamedExpression> computed = new LinkedHashMap<>();
    List<NamedExpression> results = new ArrayList<>(window.child().output());
    for (NamedExpression named : window.expressions()) {
      Attribute column = named.toAttribute();
      results.add(Alias.as(resultOf((WindowCall) named.unaliased(), column, computed), column));
    }
    PhysicalPlan physical =
        new WindowExec(
            List.copyOf(computed.values()), planner.plan(input(window, computed.keySet())));
    return physical.output().equals(results)
        ? physical
        : new ProjectExec(results, physical.madeFrom(plan));
  }

  /** A lone partition cannot be shared out, but all lanes can help to sort it. */
  private static LogicalPlan input(Window window, Set<WindowCall> calls) {
    List<List<SortOrder>> orders =
        calls.stream()
            .filter(call -> !(call instanceof WindowAggregate && call.window().isWholePartition()))
            .map(call -> call.window().order())
            .distinct()
            .toList();
    return window.partition().isEmpty() && orders.size() == 1 && !orders.get(0).isEmpty()
        ? new Sort(orders.get(0), window.child())
        : window.child();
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
