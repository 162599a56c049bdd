package io.minisql;

import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SubqueryExpression;
import java.util.ArrayList;
import java.util.List;

/** Walks over a logical plan together with its subqueries. */
final class Plans {
  private Plans() {}

  static <N> List<N> nodesWithSubqueries(LogicalPlan plan, Class<N> kind) {
    List<N> found = new ArrayList<>(plan.collect(kind));
    for (LogicalPlan node : plan.collect(LogicalPlan.class)) {
      for (Expression expression : node.expressions()) {
        for (SubqueryExpression subquery : expression.collect(SubqueryExpression.class)) {
          found.addAll(nodesWithSubqueries(subquery.plan(), kind));
        }
      }
    }
    return found;
  }
}
