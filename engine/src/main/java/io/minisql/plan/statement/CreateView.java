package io.minisql.plan.statement;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code CREATE VIEW}. The query is unresolved, and takes in any column names or USING clause. */
public final class CreateView extends Statement {
  /** The query as it was written, which the store keeps. */
  public record Text(String sql, List<String> columnNames) {}

  private final TableName name;
  private final LogicalPlan query;
  private final @Nullable Text text;
  private final boolean temporary;
  private final boolean replace;
  private final boolean ifNotExists;

  /** Only a temporary view can do without its text. */
  public CreateView(
      TableName name,
      LogicalPlan query,
      @Nullable Text text,
      boolean temporary,
      boolean replace,
      boolean ifNotExists) {
    this.name = name;
    this.query = query;
    this.text = text;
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

  public @Nullable Text text() {
    return text;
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
    return new CreateView(name, newQuery, text, temporary, replace, ifNotExists);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, query, temporary, replace, ifNotExists);
  }
}
