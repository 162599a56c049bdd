package io.minisql.plan.statement;

import io.minisql.expression.Expression;
import io.minisql.plan.WriteTarget;
import java.util.List;

/** A statement that inserts, updates or deletes rows, and answers with their count. */
public abstract class WriteStatement extends Statement {
  public abstract WriteTarget target();

  /** The values that go straight into columns. */
  public abstract List<Expression> assignedValues();
}
