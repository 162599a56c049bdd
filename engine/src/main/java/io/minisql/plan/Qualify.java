package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;
import java.util.stream.Stream;

/**
 * QUALIFY and DISTINCT ON: what drops rows of the select list beneath once its windows are
 * computed.
 */
public final class Qualify extends UnresolvedPlan {
  private final Expression condition;
  private final List<Expression> distinctOn;

  /** The condition is TRUE when there is no QUALIFY clause. */
  public Qualify(Expression condition, List<Expression> distinctOn, LogicalPlan select) {
    super(List.of(select));
    this.condition = condition;
    this.distinctOn = List.copyOf(distinctOn);
  }

  public Expression condition() {
    return condition;
  }

  public List<Expression> distinctOn() {
    return distinctOn;
  }

  @Override
  public List<Expression> expressions() {
    return Stream.concat(Stream.of(condition), distinctOn.stream()).toList();
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Qualify(
        newExpressions.get(0), newExpressions.subList(1, newExpressions.size()), children().get(0));
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new Qualify(condition, distinctOn, newChildren.get(0));
  }

  @Override
  protected String details() {
    return condition + (distinctOn.isEmpty() ? "" : ", distinct on " + distinctOn);
  }
}
