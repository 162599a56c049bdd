package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;

/** VALUES. Its columns are named C1, C2 and so on. */
public final class UnresolvedInlineTable extends UnresolvedPlan {
  private final List<List<Expression>> rows;

  public UnresolvedInlineTable(List<List<Expression>> rows) {
    super(List.of());
    this.rows = List.copyOf(rows);
  }

  public List<List<Expression>> rows() {
    return rows;
  }

  @Override
  protected List<?> arguments() {
    return rows;
  }

  @Override
  protected String details() {
    return rows.size() + (rows.size() == 1 ? " row" : " rows");
  }
}
