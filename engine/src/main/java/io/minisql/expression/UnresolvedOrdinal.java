package io.minisql.expression;

import java.util.List;

/** In GROUP BY or ORDER BY, an item of the select list by its position from 1. */
public final class UnresolvedOrdinal extends Unresolved {
  private final long position;

  public UnresolvedOrdinal(long position) {
    super(List.of());
    this.position = position;
  }

  public long position() {
    return position;
  }

  @Override
  protected List<?> arguments() {
    return List.of(position);
  }

  @Override
  public String describe() {
    return "'ordinal(" + position + ")";
  }
}
