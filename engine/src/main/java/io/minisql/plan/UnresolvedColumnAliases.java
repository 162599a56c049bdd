package io.minisql.plan;

import java.util.List;

/** Renames all of a plan's columns, by position. */
public final class UnresolvedColumnAliases extends UnresolvedPlan {
  private final List<String> names;

  public UnresolvedColumnAliases(List<String> names, LogicalPlan child) {
    super(List.of(child));
    this.names = List.copyOf(names);
  }

  public List<String> names() {
    return names;
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new UnresolvedColumnAliases(names, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return names;
  }

  @Override
  protected String details() {
    return names.toString();
  }
}
