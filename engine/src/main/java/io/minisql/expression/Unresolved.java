package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/** An expression that the analyzer has yet to replace. It has no type and gives no column. */
public abstract class Unresolved extends NamedExpression {
  protected Unresolved(List<? extends Expression> children) {
    super(children);
  }

  @Override
  public final boolean resolved() {
    return false;
  }

  @Override
  public String name() {
    return describe();
  }

  @Override
  public final DataType dataType() {
    throw new IllegalStateException(this + " is not resolved");
  }

  @Override
  public final Attribute toAttribute() {
    throw new IllegalStateException(this + " is not resolved");
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return this;
  }
}
