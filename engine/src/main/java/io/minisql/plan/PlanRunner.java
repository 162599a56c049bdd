package io.minisql.plan;

import io.minisql.source.StatementContext;

/** Lets the cache and commands run a plan without knowing the stages that do it. */
@FunctionalInterface
public interface PlanRunner {
  /** Optimizes, plans and starts an analyzed plan, as a part of a statement. */
  BatchStream run(LogicalPlan analyzed, StatementContext context);
}
