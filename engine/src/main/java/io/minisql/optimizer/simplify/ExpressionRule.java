package io.minisql.optimizer.simplify;

import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;

/** Rewrites each expression of a kind, bottom up, into one of the same type and value. */
abstract class ExpressionRule<E extends Expression> implements Rule<LogicalPlan> {
  private final Class<E> kind;

  ExpressionRule(Class<E> kind) {
    this.kind = kind;
  }

  abstract Expression rewrite(E expression);

  @Override
  public final LogicalPlan apply(LogicalPlan plan) {
    return plan.transformAllExpressions(kind, this::rewrite);
  }
}
