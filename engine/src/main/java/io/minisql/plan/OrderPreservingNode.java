package io.minisql.plan;

import io.minisql.expression.SortOrder;
import java.util.List;

/** A unary plan whose rows keep its child's order. */
public abstract class OrderPreservingNode extends UnaryNode {
  protected OrderPreservingNode(LogicalPlan child) {
    super(child);
  }

  @Override
  public List<SortOrder> outputOrdering() {
    return child().outputOrdering().stream()
        .takeWhile(order -> outputSet().containsAll(order.references()))
        .toList();
  }
}
