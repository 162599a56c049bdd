package io.minisql.jdbc;

import io.minisql.jdbc.support.SqlExceptions;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A savepoint that has either a name or a number. */
record MiniSqlSavepoint(ConnectionTransactions connection, int number, @Nullable String name)
    implements Savepoint {
  /** What the session knows it by. */
  String key() {
    return name == null ? "unnamed savepoint " + number : name;
  }

  @Override
  public int getSavepointId() throws SQLException {
    SqlExceptions.require(name == null, "getSavepointId", "the savepoint has a name instead");
    return number;
  }

  @Override
  public String getSavepointName() throws SQLException {
    SqlExceptions.require(name != null, "getSavepointName", "the savepoint has an id instead");
    return Objects.requireNonNull(name);
  }
}
