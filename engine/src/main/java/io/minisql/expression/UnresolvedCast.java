package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/** A CAST or TRY_CAST that has yet to learn the session's time zone. */
public final class UnresolvedCast extends Unresolved {
  private final DataType target;
  private final boolean lenient;

  public UnresolvedCast(Expression child, DataType target, boolean lenient) {
    super(List.of(child));
    this.target = target;
    this.lenient = lenient;
  }

  public DataType target() {
    return target;
  }

  public boolean lenient() {
    return lenient;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedCast(newChildren.get(0), target, lenient);
  }

  @Override
  protected List<?> arguments() {
    return List.of(target, lenient);
  }

  @Override
  public String describe() {
    return (lenient ? "try_cast(" : "cast(") + child(0) + " AS " + target + ")";
  }
}
