package io.minisql.analyzer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.parser.SqlParser;
import io.minisql.plan.Aggregate;
import io.minisql.plan.LeafNode;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SubqueryExpression;
import io.minisql.plan.TableName;
import io.minisql.plan.Union;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.type.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzerTest {
  private final Analyzing sql =
      new Analyzing()
          .table(
              "t",
              "i INT, big BIGINT, money DECIMAL(15,2), wide DECIMAL(38,0), day DATE, name VARCHAR(9), f REAL")
          .table("u", "i INT, j INT");

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      i = big                 @ (i = big)
      name = 'x'              @ (name = 'x')
      money < 24              @ (money < 24.00)
      24.5 > money            @ (24.50 > money)
      money < 0.125           @ (cast(money AS DECIMAL(16,3)) < 0.125)
      i = 2.0                 @ (i = 2)
      i = '7'                 @ (i = 7)
      money IN (1, '2.5', NULL) @ money IN (1.00, 2.50, NULL)
      wide = money            @ (wide = money)
      day < '1995-01-01'      @ (day < DATE '1995-01-01')
      day = TIMESTAMP '1995-01-01 00:00:00' @ (day = DATE '1995-01-01')
      day = TIMESTAMP '1995-01-01 00:00:01' @ (cast(day AS TIMESTAMP) = TIMESTAMP '1995-01-01 00:00:01')
      f = 0.1                 @ (f = 0.1)
      """)
  void comparisonsSpareColumnsACast(String written, String coerced) {
    assertThat(sql.condition("SELECT * FROM t WHERE " + written)).isEqualTo(coerced);
  }

  @Test
  void parametersTakeTheirBoundTypesAndYieldToColumns() {
    assertThat(
            sql.condition(
                "SELECT * FROM t WHERE day = ? AND money < ? AND i = ?",
                Literal.of("2020-01-01"),
                Literal.of(1)))
        .isEqualTo(
            "((day = cast(?1 AS DATE)) AND (money < cast(?2 AS DECIMAL(15,2))) AND (i = cast(?3 AS INTEGER)))");
  }

  @Test
  void onlyAPathOrAStoredQueryReadsParameterValues() {
    Analyzer analyzer = sql.analyzer(Literal.of("../examples/traffic.parquet"));
    analyzer.analyze(SqlParser.parse("SELECT ?").plan());
    assertThat(analyzer.goodForOneRun()).isFalse();
    assertThat(analyzer.analyze(SqlParser.parse("SELECT * FROM read_parquet(?)").plan()).output())
        .hasSize(8);
    assertThat(analyzer.goodForOneRun()).isTrue();
  }

  @Test
  void aViewKeepsTheParametersThatItWasMadeWith() {
    sql.createView("CREATE TEMPORARY VIEW v AS SELECT * FROM u WHERE i = ?", Literal.of(5));
    assertThat(sql.condition("SELECT ? FROM v", Literal.of(6))).isEqualTo("(i = 5)");
  }

  @Test
  void groupingSplitsIntoNormalForm() {
    assertThat(
            Analyzing.withoutIds(
                sql.plan(
                    "SELECT i + 1 AS k, sum(j) * 2 FROM u GROUP BY k HAVING sum(j) > 0 ORDER BY max(j)")))
        .isEqualTo(
            """
            Project [k, sum(j) * 2]
            +- Sort [max ASC]
               +- Project [key AS k, (sum * 2) AS sum(j) * 2, max]
                  +- Filter (sum > 0)
                     +- Aggregate [(i + 1) AS key], [sum(j) AS sum, max(j) AS max]
                        +- Subquery PUBLIC.u
                           +- Relation u [i, j]
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM v a, v b",
        "SELECT * FROM registered a JOIN registered b USING (i)",
        "WITH w AS (SELECT i + 1 AS k FROM u UNION ALL VALUES (1)) SELECT * FROM w a, w b WHERE a.k IN (SELECT k FROM w)",
        "SELECT nullif((SELECT max(j) FROM u), 1), CASE (SELECT 1) WHEN 1 THEN 2 WHEN 2 THEN 3 END",
        "SELECT i, (SELECT max(j) FROM u) AS m FROM t GROUP BY i HAVING m > 1 AND m < 5 ORDER BY m + 1",
        "SELECT (SELECT max(j) FROM u) AS m, sum(i) FROM t GROUP BY m",
        "SELECT * FROM t WHERE i <> ANY (SELECT j FROM u)"
      })
  void noColumnIdIsMadeTwice(String query) {
    sql.createView("CREATE TEMPORARY VIEW v AS SELECT i, 1 AS one FROM u");
    sql.catalog.registerTable(
        TableName.of("registered"),
        sql.plan("SELECT i, (SELECT max(j) FROM u WHERE u.i = t.i) FROM t"));
    assertThat(madeColumns(sql.plan(query))).isNotEmpty().doesNotHaveDuplicates();
  }

  private static List<Attribute> madeColumns(LogicalPlan plan) {
    List<Attribute> made = new ArrayList<>();
    for (LogicalPlan node : plan.collect(LogicalPlan.class)) {
      if (node instanceof LeafNode || node instanceof Union) {
        made.addAll(node.output());
      }
      for (Expression expression : node.expressions()) {
        expression.collect(Alias.class).forEach(alias -> made.add(alias.toAttribute()));
        expression
            .collect(SubqueryExpression.class)
            .forEach(query -> made.addAll(madeColumns(query.plan())));
      }
    }
    return made;
  }

  @Test
  void aViewSeesItsTablesAsTheyAreNow() {
    sql.createView("CREATE TEMPORARY VIEW v AS SELECT * FROM u");
    sql.table("u", "renewed DATE");
    assertThat(sql.plan("TABLE v").schema()).hasToString("renewed DATE");
  }

  @Test
  void refreshReachesSourcesInsideSubqueries() {
    AtomicInteger refreshes = new AtomicInteger();
    sql.catalog.registerTable(
        TableName.of("counted"),
        new TableSource() {
          @Override
          public String name() {
            return "counted";
          }

          @Override
          public TableSnapshot snapshot(StatementContext context) {
            return new Analyzing.Table(name(), Schema.of(), false);
          }

          @Override
          public void refresh() {
            refreshes.incrementAndGet();
          }
        });
    sql.createView("CREATE TEMPORARY VIEW v AS SELECT (SELECT count(*) FROM counted)");
    sql.analyzer().analyze(sql.catalog.lookupRelation(TableName.of("v"))).refresh();
    assertThat(refreshes).hasValue(1);
  }

  @Test
  void depthDoesNotUseUpThePasses() {
    String nested = "SELECT max(i) AS i FROM (".repeat(199) + "SELECT i FROM u" + ") x".repeat(199);
    assertThat(sql.plan(nested).collect(Aggregate.class)).hasSize(199);
    assertThat(sql.plan("SELECT i" + " + 1".repeat(1000) + " FROM u").resolved()).isTrue();
  }

  @Test
  void refusesAShortTextThatMeansAVastPlan() {
    String doubling =
        IntStream.range(1, 40)
            .mapToObj(n -> ", w%d AS (TABLE w%d UNION ALL TABLE w%d)".formatted(n, n - 1, n - 1))
            .collect(Collectors.joining("", "WITH w0 AS (TABLE t)", " TABLE w39"));
    assertThatThrownBy(() -> sql.plan(doubling)).hasMessageContaining("[54000]");
    assertThatThrownBy(
            () -> sql.plan("SELECT " + "nullif(".repeat(60) + "i" + ", 1)".repeat(60) + " FROM u"))
        .hasMessageContaining("[54000]");
  }
}
