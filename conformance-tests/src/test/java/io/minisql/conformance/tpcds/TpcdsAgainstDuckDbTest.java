package io.minisql.conformance.tpcds;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.data.Sql;
import io.minisql.benchmark.data.TpcdsData;
import io.minisql.benchmark.data.TpcdsQuery;
import io.minisql.conformance.Mode;
import io.minisql.conformance.SuiteComparison;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The 103 TPC-DS query files, as shipped. */
class TpcdsAgainstDuckDbTest {
  /** Few rows find their partners in tables cut this short, so it mostly proves that all run. */
  @Test
  void onTheFirstRowsOfEachTable(@TempDir Path folder) throws Exception {
    TpcdsData data = new TpcdsData(folder, 1);
    data.generate(200);
    TpcdsQuery ratioOfCounts = new TpcdsQuery(90, "");
    List<TpcdsQuery> queries = new ArrayList<>(TpcdsQuery.all());
    queries.remove(ratioOfCounts);
    askDuckDb(data, queries).check(Mode.DEFAULT, List.of());
    try (Connection connection = Mode.DEFAULT.connect()) {
      Sql.execute(connection, data.createViews());
      assertThatThrownBy(() -> Answer.of(connection, ratioOfCounts.sql()))
          .hasFieldOrPropertyWithValue("SQLState", "22012");
    }
  }

  @Test
  @Tag("full")
  void atScaleOne() throws Exception {
    TpcdsData data = new TpcdsData(SuiteComparison.DATA, 1);
    data.generate();
    SuiteComparison comparison = askDuckDb(data, TpcdsQuery.all());
    comparison.check(Mode.DEFAULT, List.of());
    comparison.check(Mode.DEFAULT, data.cacheTables());
  }

  private static SuiteComparison askDuckDb(TpcdsData data, List<TpcdsQuery> queries)
      throws SQLException {
    return SuiteComparison.withDuckDb(data, queries, TpcdsQuery.DUCKDB_SETTINGS);
  }
}
