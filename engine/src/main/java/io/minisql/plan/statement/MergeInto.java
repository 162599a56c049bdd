package io.minisql.plan.statement;

import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.WriteTarget;
import java.util.List;

/** {@code MERGE INTO target USING source ON condition WHEN ...}. */
public final class MergeInto extends WriteStatement {
  private final WriteTarget target;
  private final LogicalPlan source;
  private final Expression condition;
  private final List<RowAction> clauses;

  public MergeInto(
      WriteTarget target, LogicalPlan source, Expression condition, List<RowAction> clauses) {
    this.target = target;
    this.source = source;
    this.condition = condition;
    this.clauses = List.copyOf(clauses);
  }

  @Override
  public WriteTarget target() {
    return target;
  }

  public LogicalPlan source() {
    return source;
  }

  public Expression condition() {
    return condition;
  }

  public List<RowAction> clauses() {
    return clauses;
  }

  @Override
  public List<Expression> assignedValues() {
    return clauses.stream().flatMap(clause -> clause.writtenValues().stream()).toList();
  }

  @Override
  protected List<?> arguments() {
    return List.of(target, source, condition, clauses);
  }
}
