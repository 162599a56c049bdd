package io.minisql.benchmark.data;

import static java.util.stream.Collectors.joining;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** The eight TPC-H tables at one scale, a Parquet file each, in a folder under {@code root}. */
public record TpchData(Path root, double scale) implements Tables {
  public static final List<String> TABLES =
      List.of("region", "nation", "supplier", "customer", "part", "partsupp", "orders", "lineitem");

  @Override
  public List<String> names() {
    return TABLES;
  }

  @Override
  public Path file(String table) {
    String folder = "tpch-" + BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
    return root.resolve(folder).resolve(table + ".parquet");
  }

  @Override
  public void generate() throws IOException, SQLException {
    for (String table : TABLES) {
      if (!Files.exists(file(table))) {
        generate(TpchTable.getTable(table));
      }
    }
  }

  private <E extends TpchEntity> void generate(TpchTable<E> table)
      throws IOException, SQLException {
    String columns =
        table.getColumns().stream()
            .map(column -> column.getColumnName() + " " + sqlType(column))
            .collect(joining(", "));
    try (Connection duckDb = DuckDb.connect()) {
      Sql.execute(duckDb, List.of("CREATE TABLE generated (" + columns + ")"));
      try (DuckDBAppender appender =
          duckDb.unwrap(DuckDBConnection.class).createAppender("main", "generated")) {
        for (E row : table.createGenerator(scale, 1, 1)) {
          appender.beginRow();
          for (TpchColumn<E> column : table.getColumns()) {
            append(appender, column, row);
          }
          appender.endRow();
        }
      }
      DuckDb.writeParquet(duckDb, "SELECT * FROM generated", file(table.getTableName()));
    }
  }

  private static String sqlType(TpchColumn<?> column) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> isSmallKey(column) ? "INTEGER" : "BIGINT";
      case INTEGER -> "INTEGER";
      case DATE -> "DATE";
      case DOUBLE -> "DECIMAL(15, 2)";
      case VARCHAR -> "VARCHAR";
    };
  }

  private static <E extends TpchEntity> DuckDBAppender append(
      DuckDBAppender appender, TpchColumn<E> column, E row) throws SQLException {
    return switch (column.getType().getBase()) {
      case IDENTIFIER ->
          isSmallKey(column)
              ? appender.append((int) column.getIdentifier(row))
              : appender.append(column.getIdentifier(row));
      case INTEGER -> appender.append(column.getInteger(row));
      case DATE -> appender.appendEpochDays(column.getDate(row));
      // The generator counts in hundredths and divides at the end, so rounding is exact.
      case DOUBLE -> appender.appendDecimal(Math.round(column.getDouble(row) * 100));
      case VARCHAR -> appender.append(column.getString(row));
    };
  }

  /** Nations and regions do not grow with the scale. */
  private static boolean isSmallKey(TpchColumn<?> column) {
    String name = column.getColumnName();
    return name.endsWith("nationkey") || name.endsWith("regionkey");
  }
}
