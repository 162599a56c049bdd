package io.minisql.plan;

import java.util.List;

/** A table, view or WITH query by name. An alias is a {@link Subquery} above it. */
public final class UnresolvedRelation extends UnresolvedPlan {
  private final TableName name;

  public UnresolvedRelation(TableName name) {
    super(List.of());
    this.name = name;
  }

  public TableName name() {
    return name;
  }

  @Override
  protected List<?> arguments() {
    return name.parts();
  }

  @Override
  protected String details() {
    return name.toString();
  }
}
