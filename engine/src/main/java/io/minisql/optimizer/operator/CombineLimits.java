package io.minisql.optimizer.operator;

import io.minisql.expression.Literal;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;

/** Merges adjacent limits whose numbers are literals. */
public final class CombineLimits implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Limit.class, CombineLimits::combine);
  }

  private static LogicalPlan combine(Limit outer) {
    if (!(outer.child() instanceof Limit inner) || !isConstant(outer) || !isConstant(inner)) {
      return outer;
    }
    long skipped = outer.constantOffset().orElseThrow();
    long offset = inner.constantOffset().orElseThrow() + skipped;
    if (offset < 0) {
      return outer;
    }
    long available = inner.constantCount().orElseThrow();
    long left = available == Limit.ALL ? Limit.ALL : Math.max(0, available - skipped);
    long count = Math.min(outer.constantCount().orElseThrow(), left);
    return new Limit(Literal.of(count), Literal.of(offset), inner.child());
  }

  private static boolean isConstant(Limit limit) {
    return limit.constantCount().isPresent() && limit.constantOffset().isPresent();
  }
}
