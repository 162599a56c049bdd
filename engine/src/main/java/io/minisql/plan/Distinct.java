package io.minisql.plan;

import java.util.List;

/** Drops repeated rows. The analyzer makes an {@link Aggregate} of it. */
public final class Distinct extends UnresolvedPlan {
  public Distinct(LogicalPlan child) {
    super(List.of(child));
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new Distinct(newChildren.get(0));
  }
}
