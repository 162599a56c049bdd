package io.minisql.benchmark.workload;

import io.minisql.benchmark.data.TpcdsData;
import io.minisql.benchmark.data.TpcdsQuery;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/** The 103 TPC-DS query files, on tables in memory. */
record Tpcds(TpcdsData data) implements Workload {
  @Override
  public String title() {
    return "TPC-DS after CACHE TABLE, against DuckDB's own tables";
  }

  @Override
  public boolean runsByDefault() {
    return false;
  }

  @Override
  public void generate() throws IOException, SQLException {
    data.generate();
  }

  @Override
  public List<String> setup(Engine engine) {
    return engine == Engine.DUCKDB
        ? Stream.concat(TpcdsQuery.DUCKDB_SETTINGS.stream(), data.createTables().stream()).toList()
        : Stream.concat(data.createViews().stream(), data.cacheTables().stream()).toList();
  }

  @Override
  public List<Task> tasks() {
    return TpcdsQuery.all().stream()
        .map(query -> Task.query(query.name(), query.portableSql(), query.order()))
        .toList();
  }
}
