package io.minisql.conformance.tpch;

import io.minisql.benchmark.data.TpchData;
import io.minisql.benchmark.data.TpchQuery;
import io.minisql.conformance.Mode;
import io.minisql.conformance.SuiteComparison;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** TPC-H at scale 1, where tables span many row groups and morsels. */
@Tag("full")
class TpchAgainstDuckDbTest {
  private static SuiteComparison comparison;

  @BeforeAll
  static void askDuckDb() throws Exception {
    TpchData data = new TpchData(SuiteComparison.DATA, 1);
    data.generate();
    comparison = SuiteComparison.withDuckDb(data, TpchQuery.all(), List.of());
  }

  @Test
  void onParquet() throws SQLException {
    comparison.check(Mode.DEFAULT, List.of());
  }

  @Test
  void cached() throws SQLException {
    comparison.check(Mode.DEFAULT, comparison.data().cacheTables());
  }

  @Test
  void withoutTheColumnCache() throws SQLException {
    comparison.check(Mode.DEFAULT, List.of("SET column_cache = 0"));
  }
}
