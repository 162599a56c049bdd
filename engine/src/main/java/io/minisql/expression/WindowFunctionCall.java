package io.minisql.expression;

import io.minisql.function.WindowFunction;
import io.minisql.type.DataType;
import java.util.List;

/** A {@link WindowFunction} over a window. */
public final class WindowFunctionCall extends WindowCall {
  private final WindowFunction function;
  private final boolean ignoresNulls;

  public WindowFunctionCall(
      WindowFunction function,
      List<? extends Expression> inputs,
      boolean ignoresNulls,
      WindowSpec window) {
    super(inputs, window);
    this.function = function;
    this.ignoresNulls = ignoresNulls;
  }

  public WindowFunction function() {
    return function;
  }

  public boolean ignoresNulls() {
    return ignoresNulls;
  }

  @Override
  public String name() {
    return function.toString();
  }

  @Override
  public WindowCall with(List<Expression> operands, WindowSpec window) {
    return new WindowFunctionCall(function, operands, ignoresNulls, window);
  }

  @Override
  public DataType dataType() {
    if (function.picksValue()) {
      return child(0).dataType();
    }
    return function == WindowFunction.PERCENT_RANK || function == WindowFunction.CUME_DIST
        ? DataType.DOUBLE
        : DataType.BIGINT;
  }

  @Override
  public boolean nullable() {
    return function.picksValue();
  }

  @Override
  protected List<?> arguments() {
    return List.of(function, ignoresNulls);
  }

  @Override
  public String describe() {
    return function
        + "("
        + join(operands())
        + (ignoresNulls ? ") IGNORE NULLS OVER " : ") OVER ")
        + window();
  }
}
