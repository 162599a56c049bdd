package io.minisql.optimizer.operator;

import io.minisql.expression.And;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Filter;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * Removes the terms of a filter that its input already meets, and the input of one that none can.
 */
public final class SimplifyFilters implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Filter.class, SimplifyFilters::simplify);
  }

  private static LogicalPlan simplify(Filter filter) {
    List<Expression> terms = And.split(filter.condition());
    List<Expression> open = new ArrayList<>();
    for (Expression term : terms) {
      if (term instanceof Literal) {
        return LocalRelation.empty(filter.output());
      }
      if (!filter.child().constraints().contains(term)) {
        open.add(term);
      }
    }
    return open.size() == terms.size() && !open.isEmpty()
        ? filter
        : Plans.filter(open, filter.child());
  }
}
