package io.minisql.expression;

import java.util.List;

/** An expression without children. */
public abstract class LeafExpression extends Expression {
  protected LeafExpression() {
    super(List.of());
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  protected final Expression copy(List<Expression> newChildren) {
    return this;
  }
}
