package io.minisql.plan;

import java.util.List;

/**
 * A relation that may read the columns of those before it in FROM. Once resolved, it is the right
 * side of a plain {@link Join}, and reads the left side through {@link OuterReference}s.
 */
public final class Lateral extends UnresolvedPlan {
  private final LogicalPlan relation;

  /** The relation is no child, since it is resolved in a scope of its own. */
  public Lateral(LogicalPlan relation) {
    super(List.of());
    this.relation = relation;
  }

  public LogicalPlan relation() {
    return relation;
  }

  @Override
  protected List<LogicalPlan> innerChildren() {
    return List.of(relation);
  }

  @Override
  protected List<?> arguments() {
    return innerChildren();
  }
}
