package io.minisql.benchmark.data;

import static java.util.stream.Collectors.joining;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import io.trino.tpcds.column.Column;
import io.trino.tpcds.column.ColumnType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** The 24 TPC-DS tables at one scale, a Parquet file each, in a folder under {@code root}. */
public record TpcdsData(Path root, double scale) implements Tables {
  private static final List<Table> TABLES =
      Table.getBaseTables().stream().filter(table -> table != Table.DBGEN_VERSION).toList();

  @Override
  public List<String> names() {
    return TABLES.stream().map(Table::getName).toList();
  }

  @Override
  public Path file(String table) {
    String folder = "tpcds-" + BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
    return root.resolve(folder).resolve(table + ".parquet");
  }

  @Override
  public void generate() throws IOException, SQLException {
    generate(Long.MAX_VALUE);
  }

  /** Writes each missing table cut short, since some are large at every scale. */
  public void generate(long maxRows) throws IOException, SQLException {
    for (Table table : TABLES) {
      // Returns come out of the pass that makes their sales.
      List<Table> family = table.hasChild() ? List.of(table, table.getChild()) : List.of(table);
      if (!table.isChild() && !family.stream().allMatch(t -> Files.exists(file(t.getName())))) {
        generate(family, maxRows);
      }
    }
  }

  private void generate(List<Table> family, long maxRows) throws IOException, SQLException {
    try (Connection duckDb = DuckDb.connect()) {
      List<DuckDBAppender> appenders = new ArrayList<>();
      for (Table table : family) {
        String columns = columns(table, column -> column.getName() + " VARCHAR");
        Sql.execute(duckDb, List.of("CREATE TABLE " + table.getName() + " (" + columns + ")"));
        appenders.add(
            duckDb.unwrap(DuckDBConnection.class).createAppender("main", table.getName()));
      }
      Session session = Session.getDefaultSession().withScale(scale);
      var results = Results.constructResults(family.get(0), session).iterator();
      for (long count = 0; count < maxRows && results.hasNext(); count++) {
        List<List<String>> rows = results.next();
        for (int member = 0; member < rows.size(); member++) {
          append(appenders.get(member), rows.get(member));
        }
      }
      for (DuckDBAppender appender : appenders) {
        appender.close();
      }
      for (Table table : family) {
        String query = "SELECT " + columns(table, TpcdsData::typed) + " FROM " + table.getName();
        DuckDb.writeParquet(duckDb, query, file(table.getName()));
      }
    }
  }

  private static void append(DuckDBAppender appender, List<String> row) throws SQLException {
    appender.beginRow();
    for (String value : row) {
      appender.append(value);
    }
    appender.endRow();
  }

  private static String columns(Table table, Function<Column, String> text) {
    return Arrays.stream(table.getColumns()).map(text).collect(joining(", "));
  }

  private static String typed(Column column) {
    String name = column.getName();
    // The queries follow an edition of the standard that had this column's name without its suffix.
    String label = name.equals("c_last_review_date_sk") ? "c_last_review_date" : name;
    return "CAST(" + name + " AS " + sqlType(column.getType()) + ") AS " + label;
  }

  private static String sqlType(ColumnType type) {
    return switch (type.getBase()) {
      case IDENTIFIER -> "BIGINT";
      case INTEGER, DATE, TIME -> type.getBase().name();
      case DECIMAL ->
          "DECIMAL(%s, %s)"
              .formatted(type.getPrecision().orElseThrow(), type.getScale().orElseThrow());
      case CHAR, VARCHAR -> "VARCHAR";
    };
  }
}
