package io.minisql.expression;

import io.minisql.type.DataType;

/** The instant at which the running statement began, so that a kept plan never holds a time. */
public final class StatementTime extends LeafExpression {
  @Override
  public DataType dataType() {
    return DataType.TIMESTAMP_TZ;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public String describe() {
    return "current_timestamp";
  }
}
