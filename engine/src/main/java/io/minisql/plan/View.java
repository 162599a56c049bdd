package io.minisql.plan;

import java.util.List;

/** A catalog's entry. Its query is resolved at each use, apart from the query that uses it. */
public final class View extends UnresolvedPlan {
  private final TableName name;
  private final String homeSchema;
  private final LogicalPlan query;

  /**
   * @param name without a schema for a temporary view
   * @param homeSchema the schema of the query's unqualified names
   */
  public View(TableName name, String homeSchema, LogicalPlan query) {
    super(List.of());
    this.name = name;
    this.homeSchema = homeSchema;
    this.query = query;
  }

  public TableName name() {
    return name;
  }

  public boolean temporary() {
    return name.schema() == null;
  }

  public String homeSchema() {
    return homeSchema;
  }

  public LogicalPlan query() {
    return query;
  }

  @Override
  protected List<LogicalPlan> innerChildren() {
    return List.of(query);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name.parts(), homeSchema, query);
  }

  @Override
  protected String details() {
    return name.toString();
  }
}
