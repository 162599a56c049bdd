package io.minisql.plan.statement;

import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.WriteTarget;
import java.util.List;

/** {@code UPDATE} or {@code DELETE}. */
public final class ChangeRows extends WriteStatement {
  private final WriteTarget target;
  private final LogicalPlan rows;
  private final RowAction action;

  /** The rows are the target under its WHERE and LIMIT. */
  public ChangeRows(WriteTarget target, LogicalPlan rows, RowAction action) {
    this.target = target;
    this.rows = rows;
    this.action = action;
  }

  @Override
  public WriteTarget target() {
    return target;
  }

  public LogicalPlan rows() {
    return rows;
  }

  public RowAction action() {
    return action;
  }

  @Override
  public List<Expression> assignedValues() {
    return action.writtenValues();
  }

  @Override
  protected List<?> arguments() {
    return List.of(action, rows);
  }
}
