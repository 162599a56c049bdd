package io.minisql.optimizer.operator;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.function.BoundAggregate;
import io.minisql.plan.Aggregate;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * When every aggregate is DISTINCT over the same values, groups by those values first and then
 * aggregates them plainly. Both steps run in parallel, with no set for each group.
 */
public final class RewriteDistinctAggregates implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Aggregate.class, RewriteDistinctAggregates::rewrite);
  }

  private static LogicalPlan rewrite(Aggregate aggregate) {
    Set<List<Expression>> inputs = new HashSet<>();
    for (NamedExpression column : aggregate.aggregates()) {
      AggregateCall call = (AggregateCall) column.unaliased();
      if (!call.distinct() || !call.filter().equals(Literal.TRUE) || !call.deterministic()) {
        return aggregate;
      }
      inputs.add(call.inputs());
    }
    if (inputs.size() != 1) {
      return aggregate;
    }
    List<NamedExpression> firstKeys = new ArrayList<>(aggregate.keys());
    List<Expression> values = new ArrayList<>();
    for (Expression input : inputs.iterator().next()) {
      NamedExpression key = input instanceof Attribute column ? column : new Alias(input, "value");
      if (!firstKeys.contains(key)) {
        firstKeys.add(key);
      }
      values.add(key.toAttribute());
    }
    List<NamedExpression> calls = new ArrayList<>();
    for (NamedExpression column : aggregate.aggregates()) {
      BoundAggregate function = ((AggregateCall) column.unaliased()).function();
      calls.add(Alias.as(new AggregateCall(function, values), column.toAttribute()));
    }
    return new Aggregate(
        NamedExpression.toAttributes(aggregate.keys()),
        calls,
        new Aggregate(firstKeys, List.of(), aggregate.child()));
  }
}
