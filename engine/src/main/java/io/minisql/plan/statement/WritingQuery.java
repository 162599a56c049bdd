package io.minisql.plan.statement;

import io.minisql.plan.LogicalPlan;
import java.util.List;

/** A query that locks its rows or draws from a sequence, and so is done before its first row. */
public final class WritingQuery extends Statement {
  private final LogicalPlan query;
  private final boolean locksRows;

  public WritingQuery(LogicalPlan query, boolean locksRows) {
    this.query = query;
    this.locksRows = locksRows;
  }

  public LogicalPlan query() {
    return query;
  }

  /** Whether it is FOR UPDATE. */
  public boolean locksRows() {
    return locksRows;
  }

  @Override
  protected List<?> arguments() {
    return List.of(locksRows ? "FOR UPDATE" : "", query);
  }
}
