package io.minisql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.error.MiniSqlException;
import io.minisql.expression.Literal;
import io.minisql.memory.MemoryBudget;
import io.minisql.parser.SqlParser;
import io.minisql.plan.Sort;
import io.minisql.plan.TableName;
import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.source.TableStatistics;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryExecutionTest {
  private static final String QUERY = "SELECT n + (1 + 1) AS m FROM t WHERE n > 1";

  private final Session session = Session.open();
  private final Numbers table = new Numbers();
  private int plansMade;

  /** The numbers from 1, in a table that counts its scans. */
  private static final class Numbers implements TableSource {
    int rows = 3;
    int scans;

    @Override
    public String name() {
      return "numbers#7";
    }

    @Override
    public TableSnapshot snapshot(StatementContext context) {
      long[] values = IntStream.rangeClosed(1, rows).asLongStream().toArray();
      return new TableSnapshot() {
        @Override
        public Schema schema() {
          return Schema.of(new Field("n", DataType.INTEGER));
        }

        @Override
        public Object version() {
          return values.length;
        }

        @Override
        public TableStatistics statistics() {
          return () -> values.length;
        }

        @Override
        public List<Split> splits(ScanRequest request) {
          scans++;
          return List.of(Split.of(Segment.of(values.length, LongVector.of(values))));
        }
      };
    }
  }

  @BeforeEach
  void register() {
    session.catalog().registerTable(TableName.of("t"), table);
    session
        .extensions()
        .addStrategy(
            (plan, planner) -> {
              plansMade += plan instanceof Sort ? 1 : 0;
              return null;
            });
  }

  @AfterEach
  void close() {
    session.close();
  }

  private QueryExecution stages(String sql) {
    return session.executePlan(SqlParser.parse(sql).plan());
  }

  private List<String> run(String sql, Literal... parameters) {
    return firstColumn(
        session.prepare(sql).execute(Stream.of(parameters).map(BoundValue::of).toList()));
  }

  private static List<String> firstColumn(QueryResult result) {
    List<String> cells = new ArrayList<>();
    for (Batch batch = result.next(); batch != null; batch = result.next()) {
      for (int i = 0; i < batch.rowCount(); i++) {
        cells.add(String.valueOf(batch.get(i, 0, result.schema().field(0).type())));
      }
    }
    return cells;
  }

  @Test
  void printsEveryStageAndRunsNothing() {
    QueryExecution query = stages(QUERY);
    assertThat(query.toString())
        .containsSubsequence(
            "== Parsed Logical Plan ==\n'Project",
            "'UnresolvedRelation",
            "== Analyzed Logical Plan ==\nm INTEGER\nProject [(n#0 + (1 + 1)) AS m#1]",
            "== Optimized Logical Plan ==\nProject [(n#0 + 2) AS m#1]",
            "== Physical Plan ==",
            "Code generation: auto")
        .isEqualTo(stages(QUERY).toString())
        .contains(query.simpleString());
    assertThat(run("EXPLAIN EXTENDED " + QUERY)).isEqualTo(query.toString().lines().toList());
    assertThat(table.scans).isZero();
    assertThat(firstColumn(query.batches())).containsExactly("4", "5");
  }

  @Test
  void renumberingLeavesStringsAndPathsAlone() {
    assertThat(
            stages("SELECT n AS \"a#9\" FROM t WHERE CAST(n AS VARCHAR) = 'it''s n#99' || '#98'")
                .toString())
        .contains("'it''s n#99'", "'#98'", "numbers#7", "n#0 AS a#9#1", "AS a#9]", "a#9 INTEGER");
  }

  @Test
  void failingStageShowsItsErrorInPlace() {
    QueryExecution query = stages("SELECT nn FROM t");
    assertThat(query.toString())
        .containsSubsequence(
            "'Project ['nn]", "== Analyzed Logical Plan ==\nError: Unknown column \"nn\"");
    assertThat(query.simpleString()).contains("Unknown column");
    assertThatThrownBy(query::assertAnalyzed).hasMessageContaining("42703");
    assertThatThrownBy(() -> run("EXPLAIN SELECT nn FROM t")).hasMessageContaining("42703");
  }

  @Test
  void anyFailureOfAStageBecomesOurException() {
    session
        .extensions()
        .addOptimizerRule(
            plan -> {
              throw new AssertionError("broken rule");
            });
    assertThatThrownBy(stages(QUERY)::optimizedPlan)
        .isInstanceOf(MiniSqlException.class)
        .hasMessageContainingAll("broken rule", "XX000");
  }

  @ParameterizedTest
  @CsvSource({
    "'', == Physical Plan ==, 0",
    "RULES, == After ConstantFolding ==, 0",
    "COST, (rows=3, 0",
    "CODEGEN, == Generated Code ==, 1",
    "ANALYZE, rows=2, 1"
  })
  void explainRunsTheQueryOnlyWhereItMust(String mode, String expected, int scans) {
    assertThat(String.join("\n", run("EXPLAIN " + mode + " " + QUERY))).contains(expected);
    assertThat(table.scans).isEqualTo(scans);
  }

  @Test
  void explainNeverRunsACommand() {
    assertThat(String.join("\n", run("EXPLAIN DROP VIEW t"))).contains("DropCommand view t");
    assertThatThrownBy(() -> run("EXPLAIN ANALYZE DROP VIEW t"))
        .hasMessageContaining("needs a query");
    assertThat(run(QUERY)).hasSize(2);
  }

  @Test
  void likeValuesShareAPlan() {
    String sql = "SELECT n FROM t WHERE n > ? AND ? <> 'x' ORDER BY -n";
    assertThat(run(sql, Literal.of(new BigDecimal("1.5")), Literal.of("a")))
        .containsExactly("3", "2");
    assertThat(run(sql, Literal.of(new BigDecimal("-100.5")), Literal.of("longer")))
        .containsExactly("3", "2", "1");
    assertThat(plansMade).isEqualTo(1);
    assertThat(run(sql, Literal.of(2), Literal.of("a"))).containsExactly("3");
    assertThat(run(sql, Literal.of(new BigDecimal("2.5")), Literal.of("x"))).isEmpty();
    assertThat(plansMade).isEqualTo(2);
  }

  @Test
  void planIsMadeAgainWhenWhatItAssumedChanges() {
    String sql = "SELECT n FROM t ORDER BY -n";
    run(sql);
    table.rows = 4;
    assertThat(run(sql)).hasSize(4);
    assertThat(plansMade).isEqualTo(1);

    List<Runnable> changes =
        List.of(
            () -> table.rows = 10_000,
            () -> run("SET batch_rows = 2"),
            () -> run("CREATE VIEW v AS SELECT 1"),
            () -> run("CACHE TABLE t"));
    for (Runnable change : changes) {
      int before = plansMade;
      change.run();
      run(sql);
      run(sql);
      assertThat(plansMade).isEqualTo(before + 1);
    }
  }

  @Test
  void resultFreesItsMemoryAtItsEnd() {
    table.rows = 100_000;
    long before = MemoryBudget.shared().reservedBytes();
    QueryResult result = session.prepare("SELECT n FROM t ORDER BY -n").execute(List.of());
    result.next();
    assertThat(MemoryBudget.shared().reservedBytes()).isGreaterThan(before);
    firstColumn(result);
    assertThat(MemoryBudget.shared().reservedBytes()).isEqualTo(before);
  }
}
