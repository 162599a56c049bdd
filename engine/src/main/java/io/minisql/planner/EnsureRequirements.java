package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.exchange.ExchangeExec;
import io.minisql.exec.sort.SortExec;
import io.minisql.expression.SortOrder;
import io.minisql.tree.Rule;

/** Adds an exchange or a sort only where a child's partitioning or order falls short. */
public final class EnsureRequirements implements Rule<PhysicalPlan> {
  @Override
  public PhysicalPlan apply(PhysicalPlan plan) {
    return plan.transformUp(
        PhysicalPlan.class, parent -> parent.mapChildren(child -> satisfy(parent, child)));
  }

  private static PhysicalPlan satisfy(PhysicalPlan parent, PhysicalPlan child) {
    PhysicalPlan input = child;
    if (!input.outputPartitioning().satisfies(parent.requiredPartitioning())) {
      input = new ExchangeExec(parent.requiredPartitioning(), input);
    }
    if (!SortOrder.satisfies(input.outputOrdering(), parent.requiredOrdering())) {
      input = new SortExec(parent.requiredOrdering(), input);
    }
    return input;
  }

  @Override
  public boolean required() {
    return true;
  }
}
