package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/** An expression of type BOOLEAN. */
public abstract class Condition extends Expression {
  protected Condition(List<? extends Expression> children) {
    super(children);
  }

  @Override
  public final DataType dataType() {
    return DataType.BOOLEAN;
  }
}
