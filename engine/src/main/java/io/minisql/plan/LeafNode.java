package io.minisql.plan;

import java.util.List;

/** A plan without children. */
public abstract class LeafNode extends LogicalPlan {
  protected LeafNode() {
    super(List.of());
  }

  @Override
  protected final LogicalPlan copy(List<LogicalPlan> newChildren) {
    return this;
  }

  // A leaf has no children or expressions to tell it by.
  @Override
  protected abstract List<?> arguments();
}
