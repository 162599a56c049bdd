package io.minisql.benchmark.data;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** A suite's generated tables, a Parquet file each. */
public interface Tables {
  List<String> names();

  Path file(String table);

  /** Writes the files that are not there yet. */
  void generate() throws IOException, SQLException;

  /** Statements that make each table a view of its file. */
  default List<String> createViews() {
    return names().stream().map(table -> Sql.createView(table, file(table))).toList();
  }

  /** Statements that have minisql hold those views in memory. */
  default List<String> cacheTables() {
    return names().stream().map(table -> "CACHE TABLE " + table).toList();
  }

  /** Statements that copy each file into a table of DuckDB's own. */
  default List<String> createTables() {
    return names().stream()
        .map(table -> "CREATE TABLE " + table + " AS " + Sql.selectAll(file(table)))
        .toList();
  }
}
