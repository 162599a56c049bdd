package io.minisql.shell;

import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Prints a result as an aligned table, with numbers to the right. */
final class TablePrinter {
  /** Rows measured together. Memory stays bounded, and a later page can only widen a column. */
  private static final int PAGE_ROWS = 10_000;

  private static final Set<Integer> NUMERIC_TYPES =
      Set.of(
          Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.DECIMAL,
          Types.NUMERIC,
          Types.REAL,
          Types.FLOAT,
          Types.DOUBLE);

  private final ResultSet result;
  private final PrintWriter out;
  private final String[] labels;
  private final boolean[] numeric;
  private final int[] widths;

  TablePrinter(ResultSet result, PrintWriter out) throws SQLException {
    this.result = result;
    this.out = out;
    ResultSetMetaData metadata = result.getMetaData();
    labels = new String[metadata.getColumnCount()];
    numeric = new boolean[labels.length];
    widths = new int[labels.length];
    for (int column = 0; column < labels.length; column++) {
      labels[column] = TerminalText.escape(metadata.getColumnLabel(column + 1));
      numeric[column] = NUMERIC_TYPES.contains(metadata.getColumnType(column + 1));
      widths[column] = TerminalText.width(labels[column]);
    }
  }

  void print() throws SQLException {
    List<String[]> page = readPage();
    printRule();
    printRow(labels);
    printRule();
    long rows = 0;
    // An error on the output means that its reader, such as head, has gone.
    while (!page.isEmpty() && !out.checkError()) {
      page.forEach(this::printRow);
      rows += page.size();
      page = page.size() < PAGE_ROWS ? List.of() : readPage();
    }
    if (rows > 0) {
      printRule();
    }
    out.println(rows + (rows == 1 ? " row" : " rows"));
    out.flush();
  }

  private List<String[]> readPage() throws SQLException {
    List<String[]> page = new ArrayList<>();
    while (page.size() < PAGE_ROWS && result.next()) {
      String[] row = new String[labels.length];
      for (int column = 0; column < row.length; column++) {
        String value = result.getString(column + 1);
        row[column] = value == null ? "NULL" : TerminalText.escape(value);
        widths[column] = Math.max(widths[column], TerminalText.width(row[column]));
      }
      page.add(row);
    }
    return page;
  }

  private void printRow(String[] cells) {
    StringJoiner line = new StringJoiner(" | ", "| ", " |");
    for (int column = 0; column < cells.length; column++) {
      String padding = " ".repeat(widths[column] - TerminalText.width(cells[column]));
      line.add(numeric[column] ? padding + cells[column] : cells[column] + padding);
    }
    out.println(line);
  }

  private void printRule() {
    StringJoiner line = new StringJoiner("+", "+", "+");
    for (int width : widths) {
      line.add("-".repeat(width + 2));
    }
    out.println(line);
  }
}
