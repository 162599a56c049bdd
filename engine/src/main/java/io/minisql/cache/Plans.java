package io.minisql.cache;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Subquery;
import java.util.List;
import java.util.function.Predicate;

/** Walks over plans that the cache needs. */
final class Plans {
  private Plans() {}

  /** Whether any expression, at any depth, passes the test. */
  static boolean anyExpression(LogicalPlan plan, Predicate<Expression> test) {
    return plan.collectWithSubqueries(LogicalPlan.class).stream()
        .flatMap(node -> node.expressions().stream())
        .anyMatch(test);
  }

  /** The plan beneath the nodes that only rename it or its columns. */
  static LogicalPlan unwrap(LogicalPlan plan) {
    LogicalPlan node = plan;
    while (onlyRenames(node)) {
      node = node.children().get(0);
    }
    return node;
  }

  static boolean onlyRenames(LogicalPlan plan) {
    if (!(plan instanceof Project project)) {
      return plan instanceof Subquery;
    }
    List<Attribute> input = project.child().output();
    List<NamedExpression> columns = project.expressions();
    boolean same = columns.size() == input.size();
    for (int i = 0; same && i < columns.size(); i++) {
      same =
          columns.get(i).unaliased() instanceof Attribute column
              && column.id() == input.get(i).id();
    }
    return same;
  }
}
