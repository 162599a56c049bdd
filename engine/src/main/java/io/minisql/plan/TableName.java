package io.minisql.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's name as written, with its schema if one was given. */
public record TableName(@Nullable String schema, String name) {
  public static TableName of(String name) {
    return new TableName(null, name);
  }

  public List<String> parts() {
    return schema == null ? List.of(name) : List.of(schema, name);
  }

  @Override
  public String toString() {
    return String.join(".", parts());
  }
}
