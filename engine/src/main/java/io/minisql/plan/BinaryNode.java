package io.minisql.plan;

import java.util.List;

/** A plan with two children. */
public abstract class BinaryNode extends LogicalPlan {
  protected BinaryNode(LogicalPlan left, LogicalPlan right) {
    super(List.of(left, right));
  }

  public final LogicalPlan left() {
    return children().get(0);
  }

  public final LogicalPlan right() {
    return children().get(1);
  }
}
