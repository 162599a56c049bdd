package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.expression.Expression;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Filter;
import io.minisql.plan.Generate;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A term that does not read the element is tested before the array is exploded. */
public final class PushPredicateThroughGenerate implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(Filter.class, PushPredicateThroughGenerate::push);
  }

  private static LogicalPlan push(Filter filter) {
    if (!(filter.child() instanceof Generate generate) || !Plans.isDeterministic(generate)) {
      return filter;
    }
    List<Expression> below = new ArrayList<>();
    List<Expression> above = new ArrayList<>();
    for (Expression term : And.split(filter.condition())) {
      boolean moves =
          Safety.isMovable(term) && Collections.disjoint(term.references(), generate.generated());
      (moves ? below : above).add(term);
    }
    return below.isEmpty()
        ? filter
        : Plans.filter(above, generate.withChild(Plans.filter(below, generate.child())));
  }
}
