package io.minisql.analyzer;

import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;

/** A resolved WITH query, which gives each use its own column ids. */
final class NamedQuery {
  private final LogicalPlan plan;
  private boolean used;

  NamedQuery(LogicalPlan plan) {
    this.plan = plan;
  }

  LogicalPlan use(Analysis analysis) {
    if (!used) {
      used = true;
      return plan;
    }
    analysis.grow(Analysis.sizeOf(plan));
    return Columns.renew(plan);
  }
}
