package io.minisql.exec;

import java.util.List;

/** A physical plan with two children. */
public abstract class BinaryExec extends PhysicalPlan {
  protected BinaryExec(PhysicalPlan left, PhysicalPlan right) {
    super(List.of(left, right));
  }

  public final PhysicalPlan left() {
    return children().get(0);
  }

  public final PhysicalPlan right() {
    return children().get(1);
  }
}
