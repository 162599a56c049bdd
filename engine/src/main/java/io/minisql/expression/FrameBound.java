package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/**
 * One end of a window frame. With PRECEDING or FOLLOWING its first child is the offset. In a RANGE
 * frame, the analyzer adds the sort key and that key moved by the offset, both in one type.
 */
public final class FrameBound extends Expression {
  /** In the order of the rows that they stand for. */
  public enum Kind {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING
  }

  private final Kind kind;

  public FrameBound(Kind kind, List<? extends Expression> parts) {
    super(parts);
    this.kind = kind;
  }

  public FrameBound(Kind kind) {
    this(kind, List.of());
  }

  public Kind kind() {
    return kind;
  }

  public boolean hasOffset() {
    return !children().isEmpty();
  }

  public Expression offset() {
    return child(0);
  }

  public Expression key() {
    return child(1);
  }

  public Expression movedKey() {
    return child(2);
  }

  @Override
  public DataType dataType() {
    return DataType.NULL;
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new FrameBound(kind, newChildren);
  }

  @Override
  protected List<?> arguments() {
    return List.of(kind);
  }

  @Override
  public String describe() {
    return (hasOffset() ? offset() + " " : "") + kind.name().replace('_', ' ');
  }
}
