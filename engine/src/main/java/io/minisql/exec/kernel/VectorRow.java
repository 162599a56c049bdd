package io.minisql.exec.kernel;

import io.minisql.expression.Expression;
import io.minisql.expression.Row;
import org.jspecify.annotations.Nullable;

/** One row of some vectors at a time, as the interpreter reads it. */
public final class VectorRow implements Row {
  private final Inputs inputs;
  private int row;

  VectorRow(Inputs inputs) {
    this.inputs = inputs;
  }

  /** Interprets an expression. Generated code calls it for the nodes that it cannot compile. */
  public @Nullable Object evaluate(Expression expression, int position) {
    row = position;
    return expression.eval(this);
  }

  @Override
  public @Nullable Object get(int ordinal) {
    return inputs.value(ordinal, row);
  }
}
