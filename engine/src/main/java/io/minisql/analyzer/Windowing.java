package io.minisql.analyzer;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.FrameBound;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowCall;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.expression.WindowSpec;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Columns;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Window;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Takes the window calls out of expressions, into {@link Window} nodes whose operands are columns.
 */
final class Windowing {
  private final Analysis analysis;
  private final Precomputed operands = new Precomputed();
  private final Map<List<Expression>, Map<WindowCall, NamedExpression>> byPartition =
      new LinkedHashMap<>();

  Windowing(Analysis analysis) {
    this.analysis = analysis;
  }

  /** The same value, read from the columns that {@link #addTo} adds. */
  Expression rewrite(Expression expression) {
    return expression.transformUp(WindowCall.class, this::extract);
  }

  LogicalPlan addTo(LogicalPlan input) {
    LogicalPlan plan = operands.addTo(input);
    // A window without partitions leaves all rows in one lane, so it goes last.
    List<List<Expression>> partitions = new ArrayList<>(byPartition.keySet());
    partitions.sort(Comparator.comparing(List::isEmpty));
    for (List<Expression> partition : partitions) {
      List<NamedExpression> calls =
          List.copyOf(Objects.requireNonNull(byPartition.get(partition)).values());
      plan = new Window(calls, plan).at(calls.get(0).unaliased().origin());
    }
    return plan;
  }

  /** The input's first row in an order for each value of the keys: DISTINCT ON. */
  static LogicalPlan firstOfEach(
      List<Expression> keys, List<SortOrder> order, LogicalPlan input, Analysis analysis) {
    Windowing windowing = new Windowing(analysis);
    List<SortOrder> within = order.stream().filter(key -> !keys.contains(key.key())).toList();
    WindowSpec window = new WindowSpec(keys, within, WindowSpec.Frame.standard());
    Expression number =
        windowing.rewrite(
            Columns.renew(
                new WindowFunctionCall(WindowFunction.ROW_NUMBER, List.of(), false, window)));
    return new Filter(
        new Comparison(Comparison.Operator.EQUAL, number, Literal.of(1)), windowing.addTo(input));
  }

  private Expression extract(WindowCall call) {
    List<Expression> inputs =
        call instanceof WindowAggregate over
            ? operands.overColumns(over.aggregate()).children()
            : call.operands().stream().map(operands::columnOrConstant).toList();
    WindowSpec window = overColumns(call.window());
    WindowCall simple = (WindowCall) call.with(inputs, window).at(call.origin());
    return byPartition
        .computeIfAbsent(window.partition(), unused -> new LinkedHashMap<>())
        .computeIfAbsent(simple, unused -> new Alias(simple, call.name()))
        .toAttribute();
  }

  private WindowSpec overColumns(WindowSpec window) {
    List<Attribute> partition =
        window.partition().stream()
            .filter(key -> !key.foldable())
            .map(operands::column)
            .distinct()
            .sorted(Comparator.comparingLong(Attribute::id))
            .toList();
    WindowSpec.Frame frame = window.frame();
    boolean measuresKey =
        frame.unit() == WindowSpec.Unit.RANGE
            && (frame.start().hasOffset() || frame.end().hasOffset());
    List<SortOrder> order =
        window.order().stream()
            .filter(key -> measuresKey || !key.key().foldable())
            .map(key -> key.withKey(operands.column(key.key())))
            .toList();
    return new WindowSpec(
        partition,
        order,
        frame.between(
            bound(frame.start(), measuresKey, order), bound(frame.end(), measuresKey, order)));
  }

  private FrameBound bound(FrameBound bound, boolean measuresKey, List<SortOrder> order) {
    if (!bound.hasOffset()) {
      return bound;
    }
    if (!measuresKey) {
      return new FrameBound(
          bound.kind(),
          List.of(
              operands.columnOrConstant(
                  analysis.coercion().cast(bound.offset(), DataType.BIGINT))));
    }
    return new RangeBounds(analysis)
        .complete(bound.kind(), operands.columnOrConstant(bound.offset()), order.get(0));
  }
}
