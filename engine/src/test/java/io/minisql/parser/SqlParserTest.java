package io.minisql.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.plan.Distinct;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import io.minisql.plan.statement.SetStatement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlParserTest {
  private static LogicalPlan plan(String sql) {
    return SqlParser.parse(sql).plan();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      a + b * c - d          @ (('a + ('b * 'c)) - 'd)
      a || b + c || d        @ (('a || ('b + 'c)) || 'd)
      a / b % c * d          @ ((('a / 'b) % 'c) * 'd)
      NOT a = b OR c AND d   @ (NOT ('a = 'b) OR ('c AND 'd))
      -a[1].b::int           @ 'negate(cast('element_at('a, 1).b AS INTEGER))
      - -2147483648          @ 'negate(-2147483648)
      a NOT BETWEEN 1 AND 2  @ NOT 'between('a, 1, 2)
      `a``b`."c""d"          @ 'a`b.c"d
      'it''s' /* a /* b */ */ ' so' @ 'it''s so'
      trim(LEADING 'x' FROM a)      @ 'ltrim('a, 'x')
      extract(YEAR FROM a)          @ 'extract('year', 'a)
      position('x' IN a)            @ 'locate('x', 'a)
      value + key + user + year + at @ (((('value + 'key) + 'user) + 'year) + 'at)
      """)
  void readsExpressions(String sql, String tree) {
    assertThat(SqlParser.parseExpression(sql)).hasToString(tree);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      SET                                    @ SetStatement
      set memory_limit = 2 GB;               @ SetStatement memory_limit
      RESET threads                          @ ResetStatement threads
      SET SCHEMA sales                       @ UseSchema sales
      USE "Sales"                            @ UseSchema Sales
      EXPLAIN SELECT 1                       @ Explain SIMPLE
      explain cost SELECT 1                  @ Explain COST
      CREATE OR REPLACE TEMP VIEW v AS TABLE t @ CreateView v, true, true, false
      CREATE VIEW IF NOT EXISTS s.v USING parquet OPTIONS (path "p") @ CreateView s.v, false, false, true
      DROP VIEW IF EXISTS v                  @ Drop view v
      DROP SCHEMA s CASCADE                  @ Drop schema s
      CACHE LAZY TABLE t AS SELECT 1         @ CacheTable t, true
      UNCACHE TABLE t                        @ UncacheTable t, false
      CLEAR CACHE                            @ ClearCache
      REFRESH TABLE s.t                      @ RefreshTable s.t
      SHOW TABLES IN s                       @ ShowTables s
      SHOW FUNCTIONS                         @ ShowFunctions
      DESC t                                 @ Describe
      SHUTDOWN                               @ Shutdown
      """)
  void readsStatements(String sql, String node) {
    assertThat(plan(sql).describe()).isEqualTo(node);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      SET a = 'x y'              @ x y
      SET a TO 2 GB -- comment   @ 2 GB
      SET a=Europe/Berlin;       @ Europe/Berlin
      SET a 4                    @ 4
      SET a = 512MB              @ 512MB
      """)
  void readsSettingValuesAsWritten(String sql, String value) {
    assertThat(((SetStatement) plan(sql)).value()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      COUNT( * )            @ COUNT(*)
      a+ -b*(c)             @ a + -b * (c)
      round( t."A" ,2 )     @ round(t.A, 2)
      cast(a as decimal(5,2)) @ cast(a as decimal(5, 2))
      t.speed               @ speed
      (s).member            @ member
      1 one                 @ one
      """)
  void labelsColumns(String item, String label) {
    assertThat(SqlParser.parseSelectItem(item).name()).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
      SELEC 1                  @ expected a statement, such as SELECT, but found "SELEC" at line 1, column 1. Did you mean "SELECT"?
      SELECT 1 +               @ expected an expression, but found the end of the statement at line 1, column 11
      SELECT a FROM t ORDER a  @ expected BY, but found "a"
      SELECT order FROM t      @ To use order as a name, put it in double quotes
      SELECT (1                @ expected an operator, ")" or ",", but found the end
      SELECT CAST(1 AS 2)      @ expected a type
      SELECT '😀', 'open       @ the quote ' is never closed at line 1, column 13
      SELECT 1 /* open         @ the comment is never closed
      SELECT 1x                @ a number runs into a name
      SELECT 1; SELECT 2       @ expected the end of the statement, but found "SELECT"
      SELECT "" FROM t         @ a name cannot be empty
      """)
  void saysWhatWasExpected(String sql, String message) {
    assertThatThrownBy(() -> plan(sql))
        .hasMessageContaining(message)
        .hasMessageContaining("[42601]");
  }

  @Test
  void showsUnresolvedNodesWithAQuote() {
    assertThat(plan("SELECT a FROM t x WHERE b > ? ORDER BY 1 LIMIT 3").treeString())
        .isEqualTo(
            """
            'Limit 3
            +- 'Sort ['ordinal(1) ASC]
               +- 'Project ['a]
                  +- 'Filter ('b > ?1)
                     +- 'Subquery x
                        +- 'UnresolvedRelation t
            """);
  }

  @Test
  void numbersParametersInTheOrderOfTheText() {
    ParsedStatement parsed =
        SqlParser.parse("WITH w AS (SELECT ?, '?') SELECT ? FROM w /* ? */ WHERE ? LIMIT ?");
    assertThat(parsed.parameterCount()).isEqualTo(4);
    assertThat(parsed.plan().treeString()).containsSubsequence("?1", "?4", "?2", "?3");
  }

  @Test
  void readsTypesAndTableNames() {
    assertThat(
            SqlParser.parseDataType(
                "struct<a: array<long>, b numeric(9,2) ARRAY, c timestamp with time zone>"))
        .hasToString("STRUCT<a ARRAY<BIGINT>, b ARRAY<DECIMAL(9,2)>, c TIMESTAMP WITH TIME ZONE>");
    assertThat(SqlParser.parseTableName("s.`a.b`")).isEqualTo(new TableName("s", "a.b"));
  }

  @Test
  void keepsLongChainsFlat() {
    assertThat(SqlParser.parseExpression("a" + " OR a".repeat(20_000)).children()).hasSize(20_001);
    assertThat(plan("SELECT 1" + " UNION ALL SELECT 1".repeat(5000)).children()).hasSize(5001);
    LogicalPlan mixed = plan("SELECT 1" + " UNION ALL SELECT 1 UNION SELECT 1".repeat(2000));
    assertThat(mixed).isInstanceOf(Distinct.class);
    assertThat(mixed.children().get(0).children()).hasSize(4001);
  }

  @Test
  void refusesNestingPastTheLimit() {
    int most = Tokenizer.MAX_NESTING;
    assertThat(SqlParser.parseExpression("(".repeat(most) + "1" + ")".repeat(most)))
        .hasToString("1");
    for (String tooDeep :
        List.of(
            "(".repeat(100_000),
            "1" + "+1".repeat(Source.MAX_DEPTH + 1),
            "NOT ".repeat(100_000) + "a")) {
      assertThatThrownBy(() -> SqlParser.parseExpression(tooDeep)).hasMessageContaining("[54000]");
    }
  }
}
