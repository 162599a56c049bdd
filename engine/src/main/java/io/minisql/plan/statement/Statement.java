package io.minisql.plan.statement;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.plan.LeafNode;
import io.minisql.plan.LogicalPlan;
import java.util.List;

/** A statement that is no query. A query inside it stays unresolved until the statement runs. */
public abstract class Statement extends LeafNode {
  @Override
  protected final List<Attribute> computeOutput() {
    return List.of();
  }

  @Override
  protected String details() {
    return Expression.join(
        arguments().stream()
            .filter(part -> part != null && !(part instanceof LogicalPlan))
            .toList());
  }

  @Override
  protected final List<LogicalPlan> innerChildren() {
    return arguments().stream()
        .filter(LogicalPlan.class::isInstance)
        .map(LogicalPlan.class::cast)
        .toList();
  }
}
