package io.minisql.benchmark.workload;

import io.minisql.benchmark.data.TpchData;
import io.minisql.benchmark.data.TpchQuery;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The 22 TPC-H queries. */
record Tpch(TpchData data, Storage storage) implements Workload {
  /** Where the queries find their tables. */
  enum Storage {
    MEMORY,
    STORED,
    PARQUET,
    PARQUET_NO_CACHE
  }

  @Override
  public String title() {
    return switch (storage) {
      case MEMORY -> "TPC-H after CACHE TABLE, against DuckDB's own tables";
      case STORED -> "TPC-H on stored tables, against DuckDB's own tables";
      case PARQUET -> "TPC-H on Parquet";
      case PARQUET_NO_CACHE -> "TPC-H on Parquet, without the column cache";
    };
  }

  @Override
  public void generate() throws IOException, SQLException {
    data.generate();
  }

  @Override
  public Map<String, String> settings() {
    return storage == Storage.PARQUET_NO_CACHE ? Map.of("column_cache", "0") : Map.of();
  }

  @Override
  public List<String> setup(Engine engine) {
    if (storage == Storage.STORED) {
      return data.createTables();
    }
    if (storage != Storage.MEMORY) {
      return data.createViews();
    }
    return engine == Engine.DUCKDB
        ? data.createTables()
        : Stream.concat(data.createViews().stream(), data.cacheTables().stream()).toList();
  }

  @Override
  public List<Task> tasks() {
    return TpchQuery.all().stream()
        .map(query -> Task.query(query.name(), query.sql(), query.order()))
        .toList();
  }
}
