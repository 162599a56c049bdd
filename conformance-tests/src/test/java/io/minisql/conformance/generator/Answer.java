package io.minisql.conformance.generator;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A query's rows, or else its SQLSTATE and message. */
record Answer(List<List<String>> rows, String sqlState, String message) {
  private static final MathContext COMPARED_DIGITS = new MathContext(9);

  static Answer read(ResultSet result, boolean ordered) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    int columns = result.getMetaData().getColumnCount();
    while (result.next()) {
      List<String> row = new ArrayList<>();
      for (int i = 1; i <= columns; i++) {
        row.add(cell(result, i));
      }
      rows.add(row);
    }
    if (!ordered) {
      rows.sort(Comparator.comparing(List::toString));
    }
    return new Answer(rows, null, null);
  }

  static Answer of(SQLException failure) {
    String message = failure.getMessage().lines().findFirst().orElse("");
    return new Answer(null, Objects.requireNonNullElse(failure.getSQLState(), ""), message);
  }

  private static String cell(ResultSet result, int column) throws SQLException {
    // H2 sums doubles as DECFLOAT, whose NaN and infinities it gives only as text.
    String text = result.getString(column);
    if (text == null) {
      return "NULL";
    }
    return switch (result.getMetaData().getColumnType(column)) {
      case Types.VARCHAR, Types.CHAR -> "'" + text + "'";
      case Types.BOOLEAN -> String.valueOf(result.getBoolean(column));
      case Types.DATE -> text;
      default -> number(text);
    };
  }

  /** Whole numbers are compared exactly, and others to nine digits. */
  private static String number(String text) {
    if (!Character.isDigit(text.charAt(text.length() - 1))) {
      return text;
    }
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    return (number.scale() > 0 ? number.round(COMPARED_DIGITS).stripTrailingZeros() : number)
        .toPlainString();
  }

  boolean failed() {
    return rows == null;
  }

  boolean hasRowsOf(Answer other) {
    return !failed() && rows.equals(other.rows);
  }

  @Override
  public String toString() {
    return failed() ? "error " + sqlState + ": " + message : rows.toString();
  }
}
