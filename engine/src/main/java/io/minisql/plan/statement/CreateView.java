package io.minisql.plan.statement;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import java.util.List;

/** {@code CREATE VIEW}. The query is unresolved, and takes in any column names or USING clause. */
public final class CreateView extends Statement {
  private final TableName name;
  private final LogicalPlan query;
  private final boolean temporary;
  private final boolean replace;
  private final boolean ifNotExists;

  public CreateView(
      TableName name, LogicalPlan query, boolean temporary, boolean replace, boolean ifNotExists) {
    this.name = name;
    this.query = query;
    this.temporary = temporary;
    this.replace = replace;
    this.ifNotExists = ifNotExists;
  }

  public TableName name() {
    return name;
  }

  public LogicalPlan query() {
    return query;
  }

  public boolean temporary() {
    return temporary;
  }

  public boolean replace() {
    return replace;
  }

  public boolean ifNotExists() {
    return ifNotExists;
  }

  public CreateView withQuery(LogicalPlan newQuery) {
    return new CreateView(name, newQuery, temporary, replace, ifNotExists);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, query, temporary, replace, ifNotExists);
  }
}
