package io.minisql.jdbc;

import io.minisql.command.row.GeneratedKeys;
import io.minisql.jdbc.support.SqlExceptions;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JDBC's three ways to ask for generated keys. Each gives null where none are wanted. */
final class KeyRequests {
  static final @Nullable GeneratedKeys NONE = null;

  private KeyRequests() {}

  static @Nullable GeneratedKeys of(int flag) throws SQLException {
    SqlExceptions.require(
        flag == Statement.RETURN_GENERATED_KEYS || flag == Statement.NO_GENERATED_KEYS,
        "a statement",
        flag + " is neither RETURN_GENERATED_KEYS nor NO_GENERATED_KEYS");
    return flag == Statement.RETURN_GENERATED_KEYS ? GeneratedKeys.automatic() : NONE;
  }

  static @Nullable GeneratedKeys of(int @Nullable [] columns) {
    return columns == null ? NONE : GeneratedKeys.numbered(Arrays.stream(columns).boxed().toList());
  }

  static @Nullable GeneratedKeys of(String @Nullable [] columns) throws SQLException {
    if (columns == null) {
      return NONE;
    }
    SqlExceptions.require(
        !Arrays.asList(columns).contains(null), "a statement", "a key column's name is null");
    return GeneratedKeys.named(List.of(columns));
  }
}
