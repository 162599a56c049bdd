package io.minisql.conformance.tables;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What statements answer, as text that can be compared between connections and engines. */
final class Replies {
  private Replies() {}

  /** A query's rows in order, or the update count. */
  static List<String> of(Connection connection, String sql, Object... parameters)
      throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int index = 0; index < parameters.length; index++) {
        statement.setObject(index + 1, parameters[index]);
      }
      return statement.execute()
          ? rows(statement.getResultSet())
          : List.of("updated " + statement.getUpdateCount());
    }
  }

  /** The same, or the class of the SQLSTATE: a row may break several constraints at once. */
  static List<String> orError(Connection connection, String sql, Object... parameters) {
    try {
      return of(connection, sql, parameters);
    } catch (SQLException failure) {
      return List.of("error " + failure.getSQLState().substring(0, 2));
    }
  }

  private static List<String> rows(ResultSet result) throws SQLException {
    List<String> rows = new ArrayList<>();
    while (result.next()) {
      StringJoiner cells = new StringJoiner("|");
      for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
        cells.add(result.getString(column));
      }
      rows.add(cells.toString());
    }
    return rows;
  }
}
