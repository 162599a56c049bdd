package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/**
 * {@code GROUPING(a, b)}: a bit for each key that the row's grouping set lacks. With no keys, it
 * means all.
 */
public final class GroupingCall extends Expression {
  public GroupingCall(List<? extends Expression> keys) {
    super(keys);
  }

  @Override
  public DataType dataType() {
    return DataType.BIGINT;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new GroupingCall(newChildren);
  }

  @Override
  public String describe() {
    return "grouping(" + join(children()) + ")";
  }
}
