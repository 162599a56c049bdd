package io.minisql.plan;

import java.util.List;

/** Combines queries whose columns match by position. UNION is a {@link Distinct} of UNION ALL. */
public final class SetOperation extends UnresolvedPlan {
  /** The ways to combine, each from left to right. */
  public enum Kind {
    UNION_ALL,
    INTERSECT,
    INTERSECT_ALL,
    EXCEPT,
    EXCEPT_ALL
  }

  private final Kind kind;

  public SetOperation(Kind kind, List<? extends LogicalPlan> children) {
    super(children);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new SetOperation(kind, newChildren);
  }

  @Override
  protected List<?> arguments() {
    return List.of(kind);
  }

  @Override
  protected String details() {
    return kind.name().replace('_', ' ');
  }
}
