package io.minisql.conformance.function;

import io.minisql.conformance.function.CaseFile.Case;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A database that holds a case file's tables, and answers its cases. */
final class Engine implements AutoCloseable {
  private final Connection connection;
  private final boolean ours;

  Engine(String url, CaseFile file) throws SQLException {
    connection = DriverManager.getConnection(url);
    ours = url.startsWith("jdbc:minisql:");
    try (Statement statement = connection.createStatement()) {
      for (Map.Entry<String, String> table : file.tables.entrySet()) {
        boolean used =
            file.cases.stream()
                .anyMatch(
                    one ->
                        one.tables().contains(table.getKey())
                            || one.ours().contains(table.getKey()));
        if (used
            || file.tables.values().stream().anyMatch(query -> query.contains(table.getKey()))) {
          statement.execute(
              (ours ? "CACHE" : "CREATE") + " TABLE " + table.getKey() + " AS " + table.getValue());
        }
      }
    }
  }

  /**
   * Each cell by its place: for an expression, the numbers of the rows that its columns come from.
   */
  Map<String, Cell> answer(Case one) throws SQLException {
    String sql = ours ? one.ours() : one.theirs();
    if (one.tables().isEmpty()) {
      return cells(sql.startsWith("SELECT ") ? sql : "SELECT " + sql);
    }
    StringJoiner from = new StringJoiner(", ", " FROM ", "");
    StringJoiner place = new StringJoiner(" + ");
    for (int i = 0; i < one.tables().size(); i++) {
      from.add(one.tables().get(i) + " t" + i);
      place.add("t" + i + ".n * 1" + "00".repeat(one.tables().size() - 1 - i));
    }
    Map<String, Cell> answers = new LinkedHashMap<>();
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT " + place + ", " + sql + from)) {
      while (rows.next()) {
        answers.put(rows.getString(1), Cell.of(rows, 2));
      }
      return answers;
    } catch (SQLException someRowFails) {
      return rowByRow(
          "SELECT " + sql + from + " WHERE " + place + " = ?", "SELECT " + place + from);
    }
  }

  private Map<String, Cell> rowByRow(String ofOneRow, String ofPlaces) {
    List<String> places = new ArrayList<>();
    cells(ofPlaces).values().forEach(cell -> places.add(cell.text()));
    Map<String, Cell> answers = new LinkedHashMap<>();
    for (String place : places) {
      // Prepared for each row, since DuckDB closes a statement that fails.
      try (PreparedStatement statement = connection.prepareStatement(ofOneRow)) {
        statement.setInt(1, Integer.parseInt(place));
        try (ResultSet row = statement.executeQuery()) {
          row.next();
          answers.put(place, Cell.of(row, 1));
        }
      } catch (SQLException failure) {
        answers.put(place, Cell.of(failure));
      }
    }
    return answers;
  }

  private Map<String, Cell> cells(String query) {
    Map<String, Cell> cells = new LinkedHashMap<>();
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      for (int row = 1; rows.next(); row++) {
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          cells.put(row + "." + column, Cell.of(rows, column));
        }
      }
      return cells;
    } catch (SQLException failure) {
      return Map.of("1.1", Cell.of(failure));
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
