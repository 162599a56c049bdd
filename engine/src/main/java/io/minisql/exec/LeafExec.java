package io.minisql.exec;

import java.util.List;

/** A physical plan without children. */
public abstract class LeafExec extends PhysicalPlan {
  protected LeafExec() {
    super(List.of());
  }

  @Override
  protected final PhysicalPlan withNewChildren(List<PhysicalPlan> newChildren) {
    return this;
  }
}
