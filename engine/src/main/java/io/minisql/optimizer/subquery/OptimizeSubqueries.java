package io.minisql.optimizer.subquery;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SubqueryExpression;
import io.minisql.tree.Rule;
import java.util.List;

/**
 * Simplifies the expressions inside subqueries before they are unnested, so that an equality in
 * every branch of an OR is seen, and a constant is not taken for something that can fail.
 */
public final class OptimizeSubqueries implements Rule<LogicalPlan> {
  private final List<Rule<LogicalPlan>> rules;

  public OptimizeSubqueries(List<Rule<LogicalPlan>> rules) {
    this.rules = rules;
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformAllExpressions(
        SubqueryExpression.class, query -> query.withPlan(simplify(apply(query.plan()))));
  }

  private LogicalPlan simplify(LogicalPlan plan) {
    LogicalPlan simplified = plan;
    for (Rule<LogicalPlan> rule : rules) {
      simplified = rule.apply(simplified);
    }
    return simplified;
  }
}
