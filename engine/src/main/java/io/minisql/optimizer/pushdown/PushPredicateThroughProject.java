package io.minisql.optimizer.pushdown;

import io.minisql.expression.Expression;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;

/** Filters before computing columns, with each alias replaced by what it stands for. */
public final class PushPredicateThroughProject implements Rule<LogicalPlan> {
  /** Aliases that each use the last one twice would double a condition at every level. */
  private static final int MAX_GROWN_SIZE = 500;

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(Filter.class, PushPredicateThroughProject::push);
  }

  private static LogicalPlan push(Filter filter) {
    if (!(filter.child() instanceof Project project) || !Plans.isDeterministic(project)) {
      return filter;
    }
    Expression condition = filter.condition().substitute(Plans.definitions(project.expressions()));
    int size = condition.collect(Expression.class).size();
    if (size > MAX_GROWN_SIZE && size > filter.condition().collect(Expression.class).size()) {
      return filter;
    }
    return project.withChild(new Filter(condition, project.child()));
  }
}
