package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/** A {@code ?}: a constant whose type is known to the plan, and its value only to each run. */
public final class Parameter extends LeafExpression {
  private final int index;
  private final DataType type;

  /** The index counts from 0. */
  public Parameter(int index, DataType type) {
    this.index = index;
    this.type = type;
  }

  public int index() {
    return index;
  }

  /**
   * The slot with this parameter's instant, if it was bound with one; else itself. The first half
   * of the slots holds the values, and the second their instants.
   */
  public Parameter asInstant(List<DataType> slots) {
    int slot = index + slots.size() / 2;
    return slot < slots.size() && slots.get(slot).equals(DataType.TIMESTAMP_TZ)
        ? new Parameter(slot, DataType.TIMESTAMP_TZ)
        : this;
  }

  @Override
  public DataType dataType() {
    return type;
  }

  @Override
  protected List<?> arguments() {
    return List.of(index, type);
  }

  @Override
  public String describe() {
    return "?" + (index + 1);
  }
}
