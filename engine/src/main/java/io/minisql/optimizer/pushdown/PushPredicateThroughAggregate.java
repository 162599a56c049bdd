package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A term that reads only grouping keys is tested before grouping. */
public final class PushPredicateThroughAggregate implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(Filter.class, PushPredicateThroughAggregate::push);
  }

  private static LogicalPlan push(Filter filter) {
    // Without keys there is a row even for no input, which the filter must see.
    if (!(filter.child() instanceof Aggregate aggregate) || aggregate.keys().isEmpty()) {
      return filter;
    }
    Set<Attribute> keys = new HashSet<>(NamedExpression.toAttributes(aggregate.keys()));
    Map<Attribute, Expression> definitions = Plans.definitions(aggregate.keys());
    List<Expression> below = new ArrayList<>();
    List<Expression> above = new ArrayList<>();
    for (Expression term : And.split(filter.condition())) {
      Expression moved = term.substitute(definitions);
      boolean safe = above.isEmpty() || Safety.isMovable(term);
      if (safe && moved.deterministic() && keys.containsAll(term.references())) {
        below.add(moved);
      } else {
        above.add(term);
      }
    }
    return below.isEmpty()
        ? filter
        : Plans.filter(above, aggregate.withChild(Plans.filter(below, aggregate.child())));
  }
}
