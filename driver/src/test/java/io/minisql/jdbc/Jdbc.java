package io.minisql.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Short ways to do common things in tests. */
final class Jdbc {
  private Jdbc() {}

  static Connection minisql() throws SQLException {
    return DriverManager.getConnection("jdbc:minisql:");
  }

  static Connection h2() throws SQLException {
    return DriverManager.getConnection("jdbc:h2:mem:");
  }

  static void execute(Connection connection, String... statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  /** Each row's cells as text, between bars. */
  static List<String> rows(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return rows(statement.executeQuery(sql));
    }
  }

  /** The cells under these labels, or all of them. */
  static List<String> rows(ResultSet result, String... labels) throws SQLException {
    try (result) {
      List<String> rows = new ArrayList<>();
      int count = labels.length > 0 ? labels.length : result.getMetaData().getColumnCount();
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int i = 0; i < count; i++) {
          row.add(labels.length > 0 ? result.getString(labels[i]) : result.getString(i + 1));
        }
        rows.add(row.toString());
      }
      return rows;
    }
  }

  static ResultSet onFirstRow(Connection connection, String sql) throws SQLException {
    ResultSet result = connection.createStatement().executeQuery(sql);
    assertThat(result.next()).isTrue();
    return result;
  }

  static AbstractThrowableAssert<?, ?> assertFails(String sqlState, ThrowingCallable call) {
    return assertThatThrownBy(call)
        .isInstanceOfSatisfying(
            SQLException.class,
            e -> assertThat(e.getSQLState()).as(e.getMessage()).isEqualTo(sqlState));
  }

  /** Has DuckDB write a query's rows to the file, and gives its path as a SQL string. */
  static String parquet(Path file, String query) throws SQLException {
    String quoted = "'" + file.toString().replace("'", "''") + "'";
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
      execute(duckDb, "COPY (" + query + ") TO " + quoted + " (FORMAT parquet)");
    }
    return quoted;
  }
}
