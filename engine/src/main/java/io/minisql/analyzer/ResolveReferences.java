package io.minisql.analyzer;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UnresolvedPlan;
import io.minisql.tree.Rule;

/** Resolves and types the expressions of an operator that needs no other change. */
final class ResolveReferences implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveReferences(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    return node instanceof UnresolvedPlan || node.expressions().isEmpty()
        ? node
        : node.mapExpressions(environment.lateral().expressionsOf(node)::resolve);
  }
}
