package io.minisql.conformance.tpcds;

import io.minisql.benchmark.data.TpcdsData;
import io.minisql.benchmark.data.TpcdsQuery;
import io.minisql.conformance.Mode;
import io.minisql.conformance.SuiteComparison;
import java.nio.file.Path;
import java.sql.SQLException;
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
    askDuckDb(data).check(Mode.DEFAULT, List.of());
  }

  @Test
  @Tag("full")
  void atScaleOne() throws Exception {
    TpcdsData data = new TpcdsData(SuiteComparison.DATA, 1);
    data.generate();
    SuiteComparison comparison = askDuckDb(data);
    comparison.check(Mode.DEFAULT, List.of());
    comparison.check(Mode.DEFAULT, data.cacheTables());
  }

  private static SuiteComparison askDuckDb(TpcdsData data) throws SQLException {
    return SuiteComparison.withDuckDb(data, TpcdsQuery.all(), TpcdsQuery.DUCKDB_SETTINGS);
  }
}
