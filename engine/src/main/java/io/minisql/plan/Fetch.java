package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;

/** A row limit WITH TIES or in PERCENT. */
public final class Fetch extends UnresolvedPlan {
  private final Expression count;
  private final Expression offset;
  private final boolean percent;
  private final boolean ties;

  public Fetch(
      Expression count, Expression offset, boolean percent, boolean ties, LogicalPlan child) {
    super(List.of(child));
    this.count = count;
    this.offset = offset;
    this.percent = percent;
    this.ties = ties;
  }

  public Expression count() {
    return count;
  }

  public Expression offset() {
    return offset;
  }

  public boolean percent() {
    return percent;
  }

  public boolean ties() {
    return ties;
  }

  @Override
  public List<Expression> expressions() {
    return List.of(count, offset);
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Fetch(
        newExpressions.get(0), newExpressions.get(1), percent, ties, children().get(0));
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new Fetch(count, offset, percent, ties, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(count, offset, percent, ties);
  }

  @Override
  protected String details() {
    return count + (percent ? " percent" : "") + (ties ? " with ties" : "") + ", offset " + offset;
  }
}
