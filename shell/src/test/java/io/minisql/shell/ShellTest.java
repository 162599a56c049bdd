package io.minisql.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ShellTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void alignsWideCharactersAndNumbers() {
    assertThat(run("SELECT * FROM (VALUES (1, '人民路'), (200, NULL)) AS t (\"n\", \"road\")"))
        .isZero();
    assertThat(out.toString())
        .isEqualToNormalizingNewlines(
            """
            +-----+--------+
            |   n | road   |
            +-----+--------+
            |   1 | 人民路 |
            | 200 | NULL   |
            +-----+--------+
            2 rows
            """);
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void escapesControlCharacters() {
    assertThat(run("SELECT 'a\nb\033[2J' AS c")).isZero();
    assertThat(out.toString()).contains("| a\\nb\\u001b[2J |").doesNotContain("\033");
  }

  @Test
  void runsStatementsOnOneConnectionUntilOneFails() {
    int status =
        run(
            "CREATE VIEW v AS SELECT 41 AS a",
            "SELECT a FROM v",
            "SELECT oops FROM v",
            "SELECT 43");
    assertThat(status).isEqualTo(1);
    assertThat(out.toString()).contains("41").doesNotContain("43");
    assertThat(err.toString()).contains("oops");
  }

  @Test
  void readsTheExampleFile() {
    assertThat(run("SELECT count(*) AS cars FROM '../examples/traffic.parquet'")).isZero();
    assertThat(out.toString()).contains("|  500 |");
  }

  @Test
  void takesALeadingCommentForSql() {
    assertThat(run("-- The answer.\nSELECT 42 AS a")).isZero();
    assertThat(out.toString()).contains("| 42 |");
  }

  @Test
  void printsEachResultOfAScript() {
    assertThat(run("CREATE VIEW v AS SELECT 41 AS a; TABLE v; EXPLAIN TABLE v; CALL 42")).isZero();
    assertThat(out.toString()).containsSubsequence("| 41 |", "\n== Physical Plan ==", " 42 |");
  }

  @Test
  void reportsABadUrl() {
    assertThat(run("--url", "jdbc:minisql:nonsense", "SELECT 1")).isEqualTo(1);
    assertThat(err.toString()).contains("nonsense");
  }

  @Test
  void showsUsageWithoutAStatement() {
    assertThat(run()).isEqualTo(2);
    assertThat(err.toString()).contains("Usage: minisql");
  }

  private int run(String... arguments) {
    return Shell.run(new PrintWriter(out), new PrintWriter(err), arguments);
  }
}
