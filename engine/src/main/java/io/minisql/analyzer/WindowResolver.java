package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.expression.UnresolvedWindow;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowCall;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.expression.WindowSpec;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Columns;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.util.List;
import java.util.Locale;

/** Binds a call with OVER whose arguments and window are resolved. */
final class WindowResolver {
  private final Analysis analysis;
  private final TypeCoercion coercion;
  private final UnresolvedWindow written;
  private final UnresolvedFunction call;

  WindowResolver(Analysis analysis, UnresolvedWindow written) {
    this.analysis = analysis;
    this.coercion = analysis.coercion();
    this.written = written;
    this.call = written.call();
  }

  Expression resolve() {
    if (written.contains(WindowCall.class)) {
      throw SqlError.MISPLACED_WINDOW.with("inside another window function");
    }
    String name = call.functionName();
    boolean plain = !call.distinct() && call.filter().equals(Literal.TRUE);
    WindowFunction function = WindowFunction.named(name);
    if (function == null && plain && call.inputs().size() == 1) {
      // Spark's first and last.
      function = WindowFunction.named(name + "_value");
      function = function == WindowFunction.NTH_VALUE ? null : function;
    }
    if (written.fromLast() && function != WindowFunction.NTH_VALUE) {
      throw SqlError.INVALID_QUERY.with("FROM LAST is for nth_value");
    }
    if (written.ignoresNulls() && (function == null || !function.picksValue())) {
      throw SqlError.INVALID_QUERY.with(
          "IGNORE NULLS is for lag, lead, first_value, last_value and nth_value");
    }
    if (function == null) {
      return aggregate(call, written.window());
    }
    if (!plain) {
      throw SqlError.INVALID_QUERY.with(
          "DISTINCT and FILTER are for aggregates, and " + name + " is none");
    }
    function.checkArgumentCount(call.inputs().size());
    if (function == WindowFunction.RATIO_TO_REPORT) {
      return ratioToReport();
    }
    WindowSpec window =
        function.readsFrame()
            ? written.window()
            : written.window().withFrame(WindowSpec.Frame.standard());
    return new WindowFunctionCall(
        written.fromLast() ? WindowFunction.LAST_VALUE : function,
        arguments(function),
        written.ignoresNulls(),
        window);
  }

  private Expression aggregate(UnresolvedFunction aggregate, WindowSpec window) {
    String name = aggregate.functionName();
    if (!analysis.functions().isAggregate(name)) {
      throw analysis.functions().exists(name)
              || SpecialForms.NAMES.contains(name.toLowerCase(Locale.ROOT))
          ? SqlError.INVALID_QUERY.with(
              "OVER follows a window function or an aggregate, and " + name + " is neither")
          : CheckAnalysis.unknownFunction(name, analysis.functions());
    }
    return overWindow(new FunctionResolver(analysis).bindAggregate(aggregate), window);
  }

  /**
   * The aggregates inside an aggregate's arguments belong to the query's groups, and stay as they
   * are.
   */
  private Expression overWindow(Expression bound, WindowSpec window) {
    return bound instanceof AggregateCall aggregate
        ? new WindowAggregate(aggregate, window).at(written.origin())
        : bound.mapChildren(part -> overWindow(part, window));
  }

  private List<Expression> arguments(WindowFunction function) {
    List<Expression> inputs = call.inputs();
    if (!function.picksValue()) {
      return inputs.stream().map(this::count).toList();
    }
    Expression value = inputs.get(0);
    Expression position = count(inputs.size() > 1 ? inputs.get(1) : Literal.of(1));
    if (function.readsFrame()) {
      return List.of(value, position);
    }
    Expression fallback = inputs.size() > 2 ? inputs.get(2) : Literal.nullOf(value.dataType());
    // As in H2, the default takes the value's kind of type, though not its length or precision.
    DataType own = value.dataType();
    boolean widens =
        own.is(TypeKind.NULL)
            || own.is(fallback.dataType().kind())
            || (own.isDecimal() && fallback.dataType().isInteger());
    DataType type = widens ? TypeCoercion.commonType(List.of(value, fallback)) : own;
    return List.of(coercion.cast(value, type), position, coercion.cast(fallback, type));
  }

  private Expression count(Expression value) {
    return coercion.cast(value, DataType.BIGINT);
  }

  /** It is NULL where the total is zero. */
  private Expression ratioToReport() {
    Expression value = coercion.cast(call.inputs().get(0), DataType.DOUBLE);
    WindowSpec partition =
        new WindowSpec(written.window().partition(), List.of(), WindowSpec.Frame.standard());
    Expression total = aggregate(UnresolvedFunction.of("sum", Columns.renew(value)), partition);
    FunctionResolver functions = new FunctionResolver(analysis);
    return functions.resolve(
        UnresolvedFunction.of(
            "/", value, functions.resolve(UnresolvedFunction.of("nullif", total, Literal.of(0)))));
  }
}
