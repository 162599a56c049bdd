package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter of a lambda. Its slot counts the parameters of the lambdas around it too. */
public final class LambdaVariable extends LeafExpression {
  private final int slot;
  private final DataType type;

  public LambdaVariable(int slot, DataType type) {
    this.slot = slot;
    this.type = type;
  }

  /** A row, and the arguments of one lambda that is being applied within it. */
  static final class Scope implements Row {
    final @Nullable Object[] arguments = new Object[HigherOrderCall.MAX_PARAMETERS];
    private final Row outer;
    private final int firstSlot;

    Scope(Row outer, int firstSlot) {
      this.outer = outer;
      this.firstSlot = firstSlot;
    }

    @Override
    public @Nullable Object get(int ordinal) {
      return outer.get(ordinal);
    }
  }

  public int slot() {
    return slot;
  }

  @Override
  public DataType dataType() {
    return type;
  }

  @Override
  public @Nullable Object eval(Row row) {
    Scope scope = (Scope) row;
    while (scope.firstSlot > slot) {
      scope = (Scope) scope.outer;
    }
    return scope.arguments[slot - scope.firstSlot];
  }

  @Override
  protected List<?> arguments() {
    return List.of(slot, type);
  }

  @Override
  public String describe() {
    return "lambda[" + slot + "]";
  }
}
