package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;

/** Keeps the rows for which a condition is true. */
public final class Filter extends OrderPreservingNode {
  private final Expression condition;

  public Filter(Expression condition, LogicalPlan child) {
    super(child);
    this.condition = condition;
  }

  public Expression condition() {
    return condition;
  }

  @Override
  public List<Expression> expressions() {
    return List.of(condition);
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Filter(newExpressions.get(0), child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Filter(condition, newChild);
  }
}
