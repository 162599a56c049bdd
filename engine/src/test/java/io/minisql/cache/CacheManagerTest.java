package io.minisql.cache;

import static io.minisql.Frames.rows;
import static io.minisql.Frames.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.CountingTable;
import io.minisql.DataFrame;
import io.minisql.Database;
import io.minisql.PreparedQuery;
import io.minisql.QueryResult;
import io.minisql.Row;
import io.minisql.Session;
import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import io.minisql.format.ColumnCache;
import io.minisql.format.Tables;
import io.minisql.function.FunctionDoc;
import io.minisql.memory.MemoryAccount;
import io.minisql.memory.MemoryBudget;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.PlanRunner;
import io.minisql.plan.TableName;
import io.minisql.source.ColumnStatistics;
import io.minisql.source.StatementContext;
import io.minisql.type.DataType;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class CacheManagerTest {
  private static final Executor OWN_THREAD = work -> new Thread(work).start();

  private final Session session = connect();
  private final CountingTable numbers = new CountingTable(10);

  @BeforeEach
  void addTable() {
    session.extensions().addTable("numbers", numbers);
  }

  @AfterEach
  void close() {
    session.database().shutdown();
  }

  @Test
  void aCachedTableIsABareRelationWithStatistics() {
    run(session, "CREATE VIEW t AS SELECT * FROM numbers", "CACHE TABLE t");
    LogicalPlan plan = session.sql("SELECT * FROM t").queryExecution().optimizedPlan();
    assertThat(plan).isInstanceOf(InMemoryRelation.class);
    assertThat(((InMemoryRelation) plan).tableStatistics().column(1))
        .isEqualTo(new ColumnStatistics(0L, 2L, 3, 0));
    assertThat(rows(session, "SELECT sum(a.n) FROM t a JOIN numbers b ON a.n = b.m"))
        .isEqualTo("[[9]]");
    assertThat(numbers.scans).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT $.m AS @k, sum($.n) AS @v FROM numbers $ WHERE $.n > 1 GROUP BY $.m HAVING count(*) > 1",
        "SELECT $.n AS @k, $2.m AS @v FROM numbers $ LEFT JOIN numbers $2 ON $.n = $2.n + 1",
        "SELECT n AS @k, m FROM numbers $ UNION SELECT m, n FROM numbers",
        "SELECT n AS @k FROM numbers $ WHERE EXISTS (SELECT 1 FROM numbers $2 WHERE $2.m = $.n) OR n IN (SELECT max(n) FROM numbers)",
        "SELECT @e AS @k FROM numbers $ LATERAL VIEW explode(ARRAY[n, m]) $2 AS @e",
        "SELECT n AS @k FROM numbers $ WHERE CAST(n AS VARCHAR) LIKE '_%' AND m BETWEEN 1 AND 2 ORDER BY n DESC LIMIT 3",
        "SELECT n * 1.5 / 7 AS @k, extract(YEAR FROM DATE '2020-01-01' + n * INTERVAL '100' DAY), substring('abc', 2) || m FROM numbers $",
        "SELECT avg(n * 1.5) AS @k, min(m), count(DISTINCT m), sum(n * 0.1), stddev(n) FROM numbers $",
        "WITH $ AS (SELECT n + 1 AS @k FROM numbers) SELECT * FROM $ INTERSECT SELECT m FROM numbers"
      })
  void aPlanIsFoundAnywhereWhateverItsAliases(String template) {
    String other = template.replace("$", "y").replace("@", "other_");
    List<String> queries =
        List.of(
            other,
            "SELECT count(*) FROM (" + other + ") q WHERE other_k > 0",
            "SELECT 1 WHERE 1 IN (SELECT other_k FROM (" + other + ") q)");
    List<List<Row>> expected = queries.stream().map(sql -> session.sql(sql).collect()).toList();
    run(session, "CACHE TABLE t AS " + template.replace("$", "x").replace("@", "own_"));
    numbers.scans.clear();
    for (int i = 0; i < queries.size(); i++) {
      assertThat(session.sql(queries.get(i)).collect())
          .containsExactlyInAnyOrderElementsOf(expected.get(i));
    }
    assertThat(numbers.scans).isEmpty();
  }

  /** A function that binds to objects without equality would be computed again at each use. */
  @Test
  void everyFunctionsExampleIsFoundAgain() {
    List<String> lost = new ArrayList<>();
    for (FunctionDoc function : session.functions().docs()) {
      String example = function.example().isEmpty() ? "x" : function.example();
      String query = "SELECT " + example + " FROM (VALUES 1, 3, 5, NULL) v (x)";
      run(session, "DROP VIEW IF EXISTS t", "CACHE TABLE t AS " + query, "SELECT * FROM t");
      if (session.cacheManager().status(session.catalog()).get(0).hits() != 1) {
        lost.add(function.name());
      }
    }
    assertThat(lost).isEmpty();
  }

  @Test
  void plansThatOnlyLookAlikeAreNotConfused() {
    run(
        session,
        "CACHE TABLE a AS SELECT n - m AS x FROM numbers WHERE n = 5",
        "CACHE TABLE b AS SELECT * FROM (VALUES (CAST(5 AS BIGINT))) v",
        "CACHE TABLE c AS SELECT count(*) FROM numbers p WHERE EXISTS (SELECT 1 FROM numbers q WHERE q.m = p.n)");
    assertThat(rows(session, "SELECT m - n AS x FROM numbers WHERE n = 5")).isEqualTo("[[-3]]");
    assertThat(rows(session, "SELECT n - m AS x FROM numbers WHERE n = 7")).isEqualTo("[[6]]");
    assertThat(rows(session, "SELECT * FROM (VALUES (DATE '1970-01-06')) v"))
        .isEqualTo("[[1970-01-06]]");
    assertThat(
            rows(
                session,
                "SELECT count(*) FROM numbers p WHERE EXISTS (SELECT 1 FROM numbers q WHERE q.m = p.m)"))
        .isEqualTo("[[10]]");
  }

  @Test
  void aCachedOrderIsKept() {
    numbers.rows = 200_000;
    run(session, "CACHE TABLE t AS SELECT n FROM numbers ORDER BY n DESC");
    List<Object> values =
        session.sql("SELECT n FROM numbers ORDER BY n DESC").stream()
            .map(row -> row.get(0))
            .toList();
    assertThat(values.equals(IntStream.range(0, 200_000).mapToObj(i -> 199_999L - i).toList()))
        .isTrue();
    assertThat(numbers.scans).hasSize(1);
  }

  @Test
  void aChangeBeneathIsSeenThroughKeptPlansAndNestedEntries() {
    run(
        session,
        "CACHE TABLE t AS SELECT n FROM numbers WHERE m = 0",
        "CACHE TABLE u AS SELECT (SELECT max(n) FROM t) AS top");
    assertThat(numbers.scans).hasSize(1);
    PreparedQuery query = session.prepare("SELECT top FROM u");
    assertThat(firstValue(query)).isEqualTo(9L);
    numbers.rows = 13;
    assertThat(firstValue(query)).isEqualTo(12L);
    assertThat(firstValue(query)).isEqualTo(12L);
    assertThat(numbers.scans).hasSize(2);
    assertThat(rows(session.sql("SHOW CACHE").select("name", "row_count", "hits", "loads")))
        .isEqualTo("[[t, 5, 1, 2], [u, 1, 2, 2]]");
  }

  @Test
  void filesMayChangeTheirRowsAndColumnsOrVanish(@TempDir Path folder) throws Exception {
    Path file = Tables.write(folder.resolve("a.parquet"), "SELECT 1 AS a");
    run(session, "CREATE VIEW t AS SELECT * FROM read_parquet('" + folder + "')", "CACHE TABLE t");
    Tables.write(file, "SELECT 2 AS a");
    assertThat(rows(session.table("t"))).isEqualTo("[[2]]");
    Path second = Tables.write(folder.resolve("b.parquet"), "SELECT 3 AS a");
    assertThat(rows(session.table("t"))).isEqualTo("[[2], [3]]");
    Files.delete(second);
    Tables.write(file, "SELECT 'x' AS b, 4 AS a");
    assertThat(rows(session.table("t"))).isEqualTo("[[x, 4]]");
    assertThat(isServed(session, "SELECT a FROM t")).isTrue();
    Files.delete(file);
    assertThatThrownBy(() -> session.table("t").count()).hasMessageContaining("58P01");
    run(session, "UNCACHE TABLE t");
    assertThat(rows(session, "SHOW CACHE")).isEqualTo("[]");
  }

  @Test
  void allowedPathsComeBeforeTheCacheAndFillingSparesTheColumnCache() {
    run(session, "CREATE VIEW t AS SELECT * FROM '../examples/traffic.parquet'", "REFRESH TABLE t");
    long before = ColumnCache.retainedBytes();
    run(session, "CACHE TABLE t");
    assertThat(ColumnCache.retainedBytes()).isLessThanOrEqualTo(before);
    run(session, "SET allowed_paths = 'src'");
    assertThatThrownBy(() -> session.table("t").count()).hasMessageContaining("allowed_paths");
  }

  @Test
  void changingValuesAnswerOnlyTheQueryThatNamesThem() {
    Session other = connect();
    for (String query :
        List.of(
            "SELECT rand() AS x", "SELECT current_timestamp AS x", "SELECT (SELECT rand()) AS x")) {
      run(session, "DROP VIEW IF EXISTS t", "CACHE TABLE t AS " + query);
      run(other, "CREATE OR REPLACE TEMPORARY VIEW t AS " + query);
      assertThat(rows(session, "SELECT x FROM t"))
          .isEqualTo(rows(session, "SELECT y FROM t AS q (y)"));
      assertThat(isServed(session, query)).isFalse();
      assertThat(isServed(session, "SELECT * FROM (" + query + ") t")).isFalse();
      assertThat(isServed(other, "SELECT * FROM t")).isFalse();
    }
  }

  @Test
  void aCachedFrameKeepsItsRandomValuesUntilItIsDropped() {
    DataFrame frame = session.sql("SELECT rand() AS x");
    frame.cache().cache();
    String kept = rows(frame);
    assertThat(rows(frame.select("x").filter("x >= 0"))).isEqualTo(kept);
    assertThat(rows(session, "SELECT rand() AS x")).isNotEqualTo(kept);
    assertThat(session.sql("SHOW CACHE").count()).isEqualTo(1);
    assertThat(rows(frame.unpersist())).isNotEqualTo(kept);
  }

  @Test
  void anotherTimeZoneGetsItsOwnAnswer() {
    String query = "SELECT CAST(TIMESTAMP WITH TIME ZONE '2020-01-01 23:00:00+00' AS DATE)";
    run(
        session,
        "SET time_zone = 'UTC'",
        "CACHE TABLE d AS " + query,
        "CACHE TABLE t AS SELECT n FROM numbers",
        "SET time_zone = 'Asia/Tokyo'");
    assertThat(rows(session, query)).isEqualTo("[[2020-01-02]]");
    assertThat(isServed(session, "SELECT n FROM numbers")).isFalse();
    assertThat(isServed(session, "SELECT n FROM t")).isTrue();
  }

  @Test
  void entriesFollowTheirViews() {
    run(
        session,
        "CREATE VIEW a AS SELECT 1 AS x",
        "CREATE VIEW b AS SELECT x + 1 FROM a",
        "CACHE TABLE a",
        "CACHE TABLE b");
    run(session, "CREATE OR REPLACE VIEW a AS SELECT 5 AS x");
    assertThat(rows(session.table("b"))).isEqualTo("[[6]]");
    assertThat(rows(session.sql("SHOW CACHE").select("name", "in_memory")))
        .isEqualTo("[[PUBLIC.b, true]]");
    try (Session other = connect()) {
      run(other, "CACHE TABLE t AS SELECT n FROM numbers");
      assertThat(isServed(session, "SELECT n FROM numbers")).isTrue();
    }
    assertThat(isServed(session, "SELECT n FROM numbers")).isFalse();
  }

  @Test
  void refreshComputesAgain() {
    run(session, "CACHE TABLE t AS SELECT n FROM numbers", "CACHE TABLE r AS SELECT rand()");
    String random = rows(session.table("r"));
    run(session, "REFRESH TABLE numbers", "SELECT * FROM t");
    assertThat(numbers.scans).hasSize(2);
    assertThat(rows(session.table("r"))).isEqualTo(random);
    session.catalog().refreshTable(TableName.of("r"));
    assertThat(rows(session.table("r"))).isNotEqualTo(random);
  }

  @Test
  void concurrentStatementsFillOnceAndAWaitingOneCanBeCancelled() {
    run(session, "CREATE VIEW t AS SELECT n FROM numbers", "CACHE LAZY TABLE t");
    CompletableFuture<Boolean> filling = new CompletableFuture<>();
    CompletableFuture<Boolean> proceed = new CompletableFuture<>();
    numbers.onScan =
        () -> {
          filling.complete(true);
          proceed.join();
        };
    List<CompletableFuture<Long>> counts =
        IntStream.range(0, 8)
            .mapToObj(
                i -> CompletableFuture.supplyAsync(() -> connect().table("t").count(), OWN_THREAD))
            .toList();
    filling.join();
    QueryResult waiting = session.prepare("SELECT * FROM t").execute(List.of());
    CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS)
        .execute(() -> waiting.stop(SqlError.CANCELLED.with()));
    assertThatThrownBy(waiting::next).hasMessageContaining("cancelled");
    proceed.complete(true);
    assertThat(counts).allMatch(count -> count.join() == 10);
    assertThat(numbers.scans).hasSize(1);
  }

  @Test
  void aFailedFillLeavesNothingBehind() {
    assertThatThrownBy(() -> session.sql("CACHE TABLE t AS SELECT 1 / m FROM numbers"))
        .hasMessageContaining("Division by zero");
    assertThat(rows(session, "SHOW CACHE")).isEqualTo("[]");
    assertThat(session.catalog().tableExists(TableName.of("t"))).isFalse();
  }

  @Test
  void statementsEvictRowsAndTheNextScanComputesThemAgain() {
    run(session, "CACHE TABLE t AS SELECT n FROM numbers");
    MemoryBudget budget = MemoryBudget.shared();
    try (MemoryAccount account = new MemoryAccount(budget, Long.MAX_VALUE)) {
      account.newReservation().resize(budget.capacity() - budget.reservedBytes());
    }
    assertThat(rows(session.sql("SHOW CACHE").select("in_memory", "bytes")))
        .isEqualTo("[[false, 0]]");
    assertThat(session.table("t").count()).isEqualTo(10);
    assertThat(numbers.scans).hasSize(2);
  }

  @Test
  void theStoreStaysWithinItsBound() {
    numbers.rows = 50_000;
    PlanRunner runner = (plan, context) -> session.prepare(plan).execute(List.of());
    try (CacheManager cache = new CacheManager(runner, 500_000);
        StatementContext context = Tables.statement()) {
      for (int i = 0; i < 4; i++) {
        LogicalPlan plan =
            session.sql("SELECT n + " + i + " FROM numbers").queryExecution().analyzed();
        cache.cache(CacheName.forDataFrame(session.catalog()), plan, context, false);
      }
      List<CacheStatus> status = cache.status(session.catalog());
      assertThat(status.stream().mapToLong(CacheStatus::bytes).sum()).isEqualTo(400_000);
      assertThat(status.get(3).loaded()).isTrue();
    }
  }

  @Test
  void aTableTooLargeToCacheStillAnswers() {
    numbers.rows = 2_000_000;
    run(session, "SET memory_limit = '4MB'");
    assertThatThrownBy(() -> session.sql("CACHE TABLE numbers"))
        .hasMessageContaining("memory_limit");
    run(session, "CACHE LAZY TABLE numbers");
    assertThat(rows(session, "SELECT max(n) FROM numbers")).isEqualTo("[[1999999]]");
    assertThat(isServed(session, "SELECT max(n) FROM numbers")).isFalse();
  }

  @Test
  void theBudgetKeepsNoDatabaseAlive() throws InterruptedException {
    Session abandoned = Session.open();
    run(abandoned, "CACHE TABLE t AS SELECT 1");
    WeakReference<Object> reference = new WeakReference<>(abandoned.cacheManager());
    abandoned = null;
    while (reference.get() != null) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(reference.get()).isNull();
  }

  private static Session connect() {
    return Database.openShared("cache test", Settings.DEFAULTS);
  }

  private static boolean isServed(Session session, String sql) {
    return !session
        .sql(sql)
        .queryExecution()
        .withCachedData()
        .collectWithSubqueries(InMemoryRelation.class)
        .isEmpty();
  }

  private static Object firstValue(PreparedQuery query) {
    try (QueryResult result = query.execute(List.of())) {
      return result.next().get(0, 0, DataType.BIGINT);
    }
  }
}
