package io.minisql.expression;

import java.util.List;

/** {@code IS NULL} or, negated, {@code IS NOT NULL}. */
public final class IsNull extends Condition {
  private final boolean negated;

  public IsNull(Expression child, boolean negated) {
    super(List.of(child));
    this.negated = negated;
  }

  public boolean negated() {
    return negated;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public Object eval(Row row) {
    return (child(0).eval(row) == null) != negated;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new IsNull(newChildren.get(0), negated);
  }

  @Override
  protected List<?> arguments() {
    return List.of(negated);
  }

  @Override
  public String describe() {
    return (negated ? "isnotnull(" : "isnull(") + child(0) + ")";
  }
}
