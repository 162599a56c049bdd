package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.expression.SortOrder;
import java.util.List;

/** Puts all rows in order. */
public final class Sort extends UnaryNode {
  private final List<SortOrder> order;

  public Sort(List<SortOrder> order, LogicalPlan child) {
    super(child);
    this.order = List.copyOf(order);
  }

  @Override
  public List<SortOrder> expressions() {
    return order;
  }

  @Override
  public List<SortOrder> outputOrdering() {
    return order;
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Sort(newExpressions.stream().map(SortOrder.class::cast).toList(), child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Sort(order, newChild);
  }

  @Override
  protected String details() {
    return order.toString();
  }
}
