package io.minisql.optimizer.subquery;

import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Calls;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Exists;
import io.minisql.plan.Filter;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Sort;
import io.minisql.plan.SubqueryExpression;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A subquery, split into the part that is joined and what is computed after the join.
 *
 * @param values the subquery's columns, from the core's and the outer query's
 * @param having when the core is an aggregate without keys, whether its one row counts; else null
 */
record SubqueryBody(LogicalPlan core, List<Expression> values, @Nullable Expression having) {
  static SubqueryBody of(
      SubqueryExpression query, LogicalPlan plan, Correlation correlation, Calls calls) {
    List<Expression> values = query instanceof Exists ? List.of() : List.copyOf(plan.output());
    if (!correlation.isIn(plan)) {
      return new SubqueryBody(plan, values, null);
    }
    LogicalPlan core = query instanceof Exists ? withoutLimit(plan) : plan;
    core = new CorrelatedLimits(calls).replace(core, correlation);
    boolean oneRow = endsInTotal(core);
    Expression having = Literal.TRUE;
    while (core instanceof Sort
        || (oneRow && core instanceof Filter)
        || (core instanceof Project && (oneRow || Plans.isDeterministic(core)))) {
      if (core instanceof Project project) {
        Map<Attribute, Expression> definitions = Plans.definitions(project.expressions());
        values = values.stream().map(value -> value.substitute(definitions)).toList();
        having = having.substitute(definitions);
      } else if (core instanceof Filter filter) {
        having = And.of(filter.condition(), having);
      }
      core = core.children().get(0);
    }
    return new SubqueryBody(
        core,
        values.stream().map(correlation::lift).toList(),
        oneRow ? correlation.lift(having) : null);
  }

  /** Whether a query has a row does not depend on how many more it may have. */
  private static LogicalPlan withoutLimit(LogicalPlan plan) {
    if (plan instanceof Limit limit
        && limit.constantCount().orElse(0) > 0
        && limit.constantOffset().orElse(1) == 0) {
      return limit.child();
    }
    return plan instanceof Project ? plan.mapChildren(SubqueryBody::withoutLimit) : plan;
  }

  private static boolean endsInTotal(LogicalPlan plan) {
    if (plan instanceof Project || plan instanceof Filter || plan instanceof Sort) {
      return endsInTotal(plan.children().get(0));
    }
    return plan instanceof Aggregate aggregate && aggregate.keys().isEmpty();
  }
}
