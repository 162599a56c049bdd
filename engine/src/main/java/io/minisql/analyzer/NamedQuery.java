package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** A resolved WITH query, which gives each use its own column ids. */
final class NamedQuery {
  private final @Nullable LogicalPlan plan;
  private boolean used;

  /** The plan is null where a recursive query may not use its own name. */
  NamedQuery(@Nullable LogicalPlan plan) {
    this.plan = plan;
  }

  boolean used() {
    return used;
  }

  LogicalPlan use(Analysis analysis) {
    if (plan == null) {
      throw SqlError.INVALID_QUERY
          .with(
              "A recursive query must have the form: a query that does not read it, UNION [ALL], a query that does")
          .hint("Put ORDER BY and LIMIT in the query that uses it.");
    }
    if (!used) {
      used = true;
      return plan;
    }
    analysis.grow(Analysis.sizeOf(plan));
    return Columns.renew(plan);
  }
}
