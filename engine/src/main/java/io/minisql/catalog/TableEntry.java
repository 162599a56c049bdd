package io.minisql.catalog;

import io.minisql.plan.TableName;

/** A table as a listing shows it. A temporary one shows in its session's current schema. */
public record TableEntry(String schema, String name, boolean temporary) {
  /** The name that finds this table. */
  public TableName tableName() {
    return new TableName(temporary ? null : schema, name);
  }
}
