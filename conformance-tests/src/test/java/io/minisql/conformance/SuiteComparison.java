package io.minisql.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.data.DuckDb;
import io.minisql.benchmark.data.Sql;
import io.minisql.benchmark.data.SuiteQuery;
import io.minisql.benchmark.data.Tables;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds minisql's answers to a suite's queries against another engine's. */
public record SuiteComparison(Tables data, Map<? extends SuiteQuery, Answer> expected) {
  /** Where generated data is kept between runs. */
  public static final Path DATA = Path.of(System.getProperty("suite.data", "target/data"));

  /** Takes the answers from DuckDB, after the statements in {@code settings}. */
  public static SuiteComparison withDuckDb(
      Tables data, List<? extends SuiteQuery> queries, List<String> settings) throws SQLException {
    Map<SuiteQuery, Answer> answers = new LinkedHashMap<>();
    try (Connection duckDb = DuckDb.connect()) {
      Sql.execute(duckDb, settings);
      Sql.execute(duckDb, data.createViews());
      for (SuiteQuery query : queries) {
        answers.put(query, Answer.of(duckDb, query.portableSql()));
      }
    }
    return new SuiteComparison(data, answers);
  }

  /** Runs the queries on views of the Parquet files, after the statements in {@code setup}. */
  public void check(Mode mode, List<String> setup) throws SQLException {
    try (Connection connection = mode.connect()) {
      Sql.execute(connection, data.createViews());
      Sql.execute(connection, setup);
      assertAll(
          mode.name(), expected.keySet().stream().map(query -> () -> check(connection, query)));
    }
  }

  private void check(Connection connection, SuiteQuery query) {
    // The second run meets filled caches and classes that are already generated.
    for (int run = 1; run <= 2; run++) {
      try {
        Answer answer = Answer.of(connection, query.sql());
        assertThat(answer.differenceFrom(expected.get(query), query.order()))
            .as("%s, run %d", query, run)
            .isEmpty();
      } catch (SQLException e) {
        throw new AssertionError(query + ", run " + run + ": " + e.getMessage(), e);
      }
    }
  }
}
