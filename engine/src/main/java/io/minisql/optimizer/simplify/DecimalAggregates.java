package io.minisql.optimizer.simplify;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Expression;
import io.minisql.function.aggregate.Aggregates;

/** Sums narrow decimals as plain longs, with no check for overflow on each row. */
public final class DecimalAggregates extends ExpressionRule<AggregateCall> {
  public DecimalAggregates() {
    super(AggregateCall.class);
  }

  @Override
  Expression rewrite(AggregateCall call) {
    return Aggregates.uncheckedSum(call.function()).map(call::withFunction).orElse(call);
  }
}
