package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Resolver;
import io.minisql.plan.Subquery;
import io.minisql.plan.With;
import io.minisql.tree.Rule;
import java.util.HashMap;
import java.util.Map;

/** Resolves each query of a WITH clause once, and then the body with their names in force. */
final class ResolveWith implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveWith(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof With with)) {
      return node;
    }
    // It fills as the definitions are resolved, so each sees only those before it.
    Map<String, NamedQuery> clause = new HashMap<>();
    Environment inside = environment.with(clause);
    for (Subquery definition : with.definitions()) {
      String name = definition.name().get(0);
      LogicalPlan query =
          with.recursive()
              ? new Recursion(inside, definition).resolve()
              : inside.resolve(definition);
      if (clause.put(Resolver.fold(name), new NamedQuery(query, varies(query))) != null) {
        throw SqlError.TABLE_EXISTS.with(name).at(definition.origin());
      }
    }
    LogicalPlan body = inside.resolve(with.body());
    for (NamedQuery query : clause.values()) {
      body = query.unsharedIfUsedOnce(body);
    }
    return body;
  }

  private static boolean varies(LogicalPlan query) {
    return !query.isStreaming()
        && query.collectWithSubqueries(LogicalPlan.class).stream()
            .flatMap(node -> node.expressions().stream())
            .anyMatch(expression -> !expression.deterministic());
  }
}
