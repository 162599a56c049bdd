package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.expression.Expression;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Window;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/** A term that reads only partition keys keeps or drops whole partitions, so it is tested first. */
public final class PushPredicateThroughWindow implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.contains(Window.class)
        ? plan.transformDown(Filter.class, PushPredicateThroughWindow::push)
        : plan;
  }

  private static LogicalPlan push(Filter filter) {
    if (!(filter.child() instanceof Window window)) {
      return filter;
    }
    List<Expression> below = new ArrayList<>();
    List<Expression> above = new ArrayList<>();
    for (Expression term : And.split(filter.condition())) {
      boolean moves = Safety.isMovable(term) && window.partition().containsAll(term.references());
      (moves ? below : above).add(term);
    }
    return below.isEmpty()
        ? filter
        : Plans.filter(above, window.withChild(Plans.filter(below, window.child())));
  }
}
