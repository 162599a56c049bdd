package io.minisql.exec;

import io.minisql.expression.SortOrder;
import java.util.List;

/** A unary plan that leaves each row in its lane and in its order. */
public abstract class OrderPreservingExec extends UnaryExec {
  protected OrderPreservingExec(PhysicalPlan child) {
    super(child);
  }

  @Override
  public Partitioning outputPartitioning() {
    return child().outputPartitioning();
  }

  @Override
  public List<SortOrder> outputOrdering() {
    return child().outputOrdering();
  }
}
