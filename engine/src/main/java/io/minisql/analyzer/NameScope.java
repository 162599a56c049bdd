package io.minisql.analyzer;

import io.minisql.expression.Attribute;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UnaryNode;
import java.util.List;

/** Shows its child's columns in another order, some twice and some hidden, until analysis ends. */
final class NameScope extends UnaryNode {
  private final List<Attribute> columns;

  NameScope(List<Attribute> columns, LogicalPlan child) {
    super(child);
    this.columns = List.copyOf(columns);
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new NameScope(columns, newChild);
  }

  @Override
  protected List<?> arguments() {
    return columns;
  }
}
