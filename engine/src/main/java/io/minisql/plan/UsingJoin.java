package io.minisql.plan;

import java.util.List;

/** A join on columns of the same name: those listed or, if none is, all (NATURAL). */
public final class UsingJoin extends UnresolvedPlan {
  private final JoinType type;
  private final List<String> columns;

  public UsingJoin(LogicalPlan left, LogicalPlan right, JoinType type, List<String> columns) {
    super(List.of(left, right));
    this.type = type;
    this.columns = List.copyOf(columns);
  }

  public JoinType type() {
    return type;
  }

  public List<String> columns() {
    return columns;
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new UsingJoin(newChildren.get(0), newChildren.get(1), type, columns);
  }

  @Override
  protected List<?> arguments() {
    return List.of(type, columns);
  }

  @Override
  protected String details() {
    return type + ", " + (columns.isEmpty() ? "natural" : columns);
  }
}
