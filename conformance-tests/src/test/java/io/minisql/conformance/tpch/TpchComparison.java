package io.minisql.conformance.tpch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.data.Sql;
import io.minisql.benchmark.data.TpchData;
import io.minisql.benchmark.data.TpchQuery;
import io.minisql.conformance.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Holds minisql's answers to the 22 queries against another engine's. */
record TpchComparison(TpchData data, Map<TpchQuery, Answer> expected) {

  /** Generates the data, unless an earlier run or {@code -Dtpch.data} supplies it. */
  static TpchData generate(double scale) throws IOException, SQLException {
    TpchData data = new TpchData(Path.of(System.getProperty("tpch.data", "target/data")), scale);
    data.generate();
    return data;
  }

  /** Runs the queries on views of the Parquet files, after the statements in {@code setup}. */
  void check(Mode mode, List<String> setup) throws SQLException {
    try (Connection connection = mode.connect()) {
      Sql.execute(connection, data.createViews());
      Sql.execute(connection, setup);
      assertAll(mode.name(), TpchQuery.all().stream().map(query -> () -> check(connection, query)));
    }
  }

  private void check(Connection connection, TpchQuery query) {
    // The second run meets filled caches and classes that are already generated.
    for (int run = 1; run <= 2; run++) {
      try {
        Answer answer = Answer.of(connection, query.sql());
        assertThat(answer.differenceFrom(expected.get(query), query.sortColumns()))
            .as("%s, run %d", query, run)
            .isEmpty();
      } catch (SQLException e) {
        throw new AssertionError(query + ", run " + run + ": " + e.getMessage(), e);
      }
    }
  }
}
