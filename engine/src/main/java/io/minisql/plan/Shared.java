package io.minisql.plan;

import java.util.List;

/**
 * Rows that are computed once, for all the copies of this node in a plan. It is for rows that might
 * differ a second time, or would cost more to compute again. No rule moves anything through it, and
 * columns are pruned for all readers together, so the copies stay alike.
 */
public final class Shared extends UnaryNode {
  private final Object key;

  /** The copies have equal keys. */
  public Shared(Object key, LogicalPlan child) {
    super(child);
    this.key = key;
  }

  public Object key() {
    return key;
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Shared(key, newChild);
  }

  @Override
  protected List<?> arguments() {
    return List.of(key);
  }
}
