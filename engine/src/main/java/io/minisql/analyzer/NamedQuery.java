package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Shared;
import io.minisql.plan.SubqueryExpression;
import org.jspecify.annotations.Nullable;

/** A resolved WITH query, which gives each use its own column ids. */
final class NamedQuery {
  private final @Nullable LogicalPlan plan;
  private int uses;

  /** The plan is null where a recursive query may not use its own name. */
  NamedQuery(@Nullable LogicalPlan plan) {
    this.plan = plan;
  }

  /** All readers of a query that varies, as with {@code rand()}, get the rows of one run. */
  NamedQuery(LogicalPlan plan, boolean varies) {
    this(varies ? new Shared(NamedExpression.newId(), plan) : plan);
  }

  /** A lone reader need not keep the rows, and its filters can go into the query. */
  LogicalPlan unsharedIfUsedOnce(LogicalPlan body) {
    return uses == 1 && plan instanceof Shared shared ? without(shared.key(), body) : body;
  }

  private static LogicalPlan without(Object key, LogicalPlan plan) {
    return plan.transformUp(Shared.class, node -> node.key().equals(key) ? node.child() : node)
        .transformAllExpressions(
            SubqueryExpression.class, query -> query.withPlan(without(key, query.plan())));
  }

  boolean used() {
    return uses > 0;
  }

  LogicalPlan use(Analysis analysis) {
    if (plan == null) {
      throw SqlError.INVALID_QUERY
          .with(
              "A recursive query must have the form: a query that does not read it, UNION [ALL], a query that does")
          .hint("Put ORDER BY and LIMIT in the query that uses it.");
    }
    if (uses++ == 0) {
      return plan;
    }
    analysis.grow(Analysis.sizeOf(plan));
    return Columns.renew(plan);
  }
}
