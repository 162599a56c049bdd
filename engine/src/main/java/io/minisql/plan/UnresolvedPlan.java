package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.List;

/** A plan that the analyzer has yet to replace. Its columns are not known. */
public abstract class UnresolvedPlan extends LogicalPlan {
  protected UnresolvedPlan(List<? extends LogicalPlan> children) {
    super(children);
  }

  @Override
  protected final boolean computeResolved() {
    return false;
  }

  @Override
  protected final List<Attribute> computeOutput() {
    throw new IllegalStateException(nodeName() + " is not resolved");
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return this;
  }
}
