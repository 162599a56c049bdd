package io.minisql.conformance.tpch;

import io.minisql.benchmark.data.TpchData;
import io.minisql.conformance.Mode;
import io.minisql.conformance.SuiteComparison;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** TPC-H at scale 0.01, in every mode. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TpchAgainstH2Test {
  private static SuiteComparison comparison;

  @BeforeAll
  static void askH2() throws Exception {
    TpchData data = new TpchData(SuiteComparison.DATA, 0.01);
    data.generate();
    comparison = new SuiteComparison(data, H2Tpch.answers(data));
  }

  @ParameterizedTest
  @EnumSource
  void onParquet(Mode mode) throws SQLException {
    comparison.check(mode, List.of());
  }

  @ParameterizedTest
  @EnumSource
  void cached(Mode mode) throws SQLException {
    comparison.check(mode, comparison.data().cacheTables());
  }

  @Test
  void withoutTheColumnCache() throws SQLException {
    comparison.check(Mode.DEFAULT, List.of("SET column_cache = 0"));
  }
}
