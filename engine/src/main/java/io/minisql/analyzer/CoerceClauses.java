package io.minisql.analyzer;

import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;

/** Makes the conditions of filters and joins BOOLEAN, and row counts integers. */
final class CoerceClauses implements Rule<LogicalPlan> {
  private final TypeCoercion coercion;

  CoerceClauses(Environment environment) {
    this.coercion = environment.coercion();
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (node instanceof Filter || node instanceof Join) {
      return node.mapExpressions(coercion::condition);
    }
    if (node instanceof Limit) {
      return node.mapExpressions(
          count -> count.dataType().isInteger() ? count : coercion.cast(count, DataType.BIGINT));
    }
    return node;
  }
}
