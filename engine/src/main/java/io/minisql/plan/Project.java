package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import java.util.List;

/** Computes columns from each row. */
public final class Project extends OrderPreservingNode {
  private final List<NamedExpression> columns;

  public Project(List<? extends NamedExpression> columns, LogicalPlan child) {
    super(child);
    this.columns = List.copyOf(columns);
  }

  @Override
  public List<NamedExpression> expressions() {
    return columns;
  }

  @Override
  protected List<Attribute> computeOutput() {
    return NamedExpression.toAttributes(columns);
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Project(named(columns, newExpressions), child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Project(columns, newChild);
  }

  @Override
  protected String details() {
    return columns.toString();
  }
}
