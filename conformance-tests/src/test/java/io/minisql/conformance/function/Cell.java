package io.minisql.conformance.function;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;

/** A value with its type's family, or an error's SQLSTATE class. */
record Cell(String family, String text, boolean approximate) {
  private static final String ERROR = "error";
  private static final String NUMBER = "number";

  static Cell of(SQLException failure) {
    // H2's private class, and DuckDB's lack of one, leave nothing to compare.
    String state = failure.getSQLState();
    return new Cell(
        ERROR, state == null || state.startsWith("90") ? "" : state.substring(0, 2), false);
  }

  static Cell of(ResultSet row, int column) throws SQLException {
    String name = row.getMetaData().getColumnTypeName(column);
    if (row.getObject(column) == null) {
      return new Cell("null", "", false);
    }
    return switch (row.getMetaData().getColumnType(column)) {
      case Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.DECIMAL,
          Types.NUMERIC,
          Types.REAL,
          Types.FLOAT,
          Types.DOUBLE ->
          new Cell(NUMBER, row.getString(column), name.matches("REAL|DOUBLE.*|.*FLOAT"));
      case Types.BOOLEAN -> exact("boolean", row.getBoolean(column));
      case Types.BINARY, Types.VARBINARY, Types.BLOB ->
          name.equals("UUID")
              ? exact(name, row.getString(column))
              : exact("binary", HexFormat.of().formatHex(row.getBytes(column)));
      case Types.CHAR, Types.VARCHAR, Types.CLOB -> exact("text", row.getString(column));
      case Types.TIMESTAMP -> exact("timestamp", row.getObject(column, LocalDateTime.class));
      case Types.ARRAY ->
          exact("array", Arrays.deepToString((Object[]) row.getArray(column).getArray()));
      default -> exact(name.replaceFirst("\\W.*", ""), row.getString(column));
    };
  }

  private static Cell exact(String family, Object value) {
    return new Cell(family, value.toString(), false);
  }

  boolean isError() {
    return family.equals(ERROR);
  }

  /** Doubles, and with {@code divides} all numbers, may differ by 1e-9. */
  boolean agreesWith(Cell expected, boolean divides) {
    if (!family.equals(expected.family)) {
      return false;
    }
    if (text.equals(expected.text) || (isError() && expected.text.isEmpty())) {
      return true;
    }
    if (!family.equals(NUMBER) || !isFinite() || !expected.isFinite()) {
      return false;
    }
    BigDecimal wanted = new BigDecimal(expected.text);
    double tolerance =
        divides || approximate || expected.approximate
            ? 1e-9 * Math.max(1, wanted.abs().doubleValue())
            : 0;
    return new BigDecimal(text).subtract(wanted).abs().doubleValue() <= tolerance;
  }

  private boolean isFinite() {
    return Character.isDigit(text.charAt(text.length() - 1));
  }

  @Override
  public String toString() {
    return family + " <" + text + ">";
  }
}
