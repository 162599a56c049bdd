package io.minisql.conformance.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.benchmark.data.DuckDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the runner itself, on other engines, so that a fault in minisql cannot hide one here. */
class ScriptRunnerTest {
  @TempDir Path folder;

  @Test
  void rewriteFillsInExpectationsThatThenPass() throws Exception {
    Script script =
        script(
            """
            -- A comment stays.
            CREATE TABLE t (a INT, b VARCHAR);
            INSERT INTO t VALUES (2, 'x|y'), (1, ''), (3, NULL), (4, 'NULL');
            ----

            SELECT * FROM t;
            @columns
            SELECT 1.50 AS d FROM t WHERE a > 9;
            SELECT a FROM t ORDER BY a DESC LIMIT 2;
            ----
            stale
            """);
    try (Connection h2 = h2()) {
      new ScriptRunner(script, h2).rewrite();
    }
    assertThat(script.file())
        .hasContent(
            """
            -- A comment stays.
            CREATE TABLE t (a INT, b VARCHAR);
            INSERT INTO t VALUES (2, 'x|y'), (1, ''), (3, NULL), (4, 'NULL');

            SELECT * FROM t;
            ----
            1 | ''
            2 | x\\|y
            3 | NULL
            4 | 'NULL'

            @columns
            SELECT 1.50 AS d FROM t WHERE a > 9;
            ----
            D NUMERIC(3,2)
            (no rows)

            SELECT a FROM t ORDER BY a DESC LIMIT 2;
            ----
            4
            3
            """);
    check(Script.read(script.file()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "VALUES (1), (2);\n----\n2\n1",
        "SELECT * FROM (VALUES (1), (2) ORDER BY 1) WHERE 'order by' <> '';\n----\n2\n1",
        "@unordered\nVALUES (1), (2) ORDER BY 1;\n----\n2\n1",
        "SELECT 0.1::DOUBLE + 0.2::DOUBLE;\n----\n0.3",
        "CREATE TABLE t (a INT);\nINSERT INTO t VALUES 1, 2;\n----\nupdated 2"
      })
  void accepts(String text) throws Exception {
    check(script(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 1;",
        "SELECT nothing;",
        "SELECT 1;\n----\n2",
        "SELECT 1;\n----\nerror 22012: Division by zero",
        "SELECT 1 / 0;\n----\nerror 42000: Division by zero",
        "VALUES (1), (2) ORDER BY 1;\n----\n2\n1",
        "@ordered\nVALUES (1), (2);\n----\n2\n1",
        "VALUES (1), (1), (2);\n----\n1\n2\n2",
        "SELECT 0.30000000000001;\n----\n0.3",
        "SELECT 1::DOUBLE;\n----\n1",
        "SELECT 1::DOUBLE;\n----\n1.00001",
        "CREATE TABLE t (a INT);\nINSERT INTO t VALUES 1, 2;\n----\nupdated 1"
      })
  void rejectsInEveryMode(String text) throws Exception {
    Script script = script(text);
    assertThatThrownBy(() -> check(script)).hasMessageContaining("but got");
    try (Connection h2 = h2()) {
      assertThatThrownBy(new ScriptRunner(script, h2)::checkRows).hasMessageContaining("but got");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "EXPLAIN SELECT 1;\n----\nanother plan",
        "SELECT 1 / 0;\n----\nerror 22012: another message",
        "@default-mode\nSELECT 1;\n----\n2"
      })
  void rejectsOnlyInTheDefaultMode(String text) throws Exception {
    Script script = script(text);
    assertThatThrownBy(() -> check(script)).hasMessageContaining("but got");
    try (Connection h2 = h2()) {
      new ScriptRunner(script, h2).checkRows();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"SELECT 1\n----\n1;", "@sorted\nSELECT 1;", "-- Empty.", "----\n1"})
  void namesThePlaceOfAMalformedLine(String text) {
    assertThatThrownBy(() -> script(text)).hasMessageContaining("test.sql:1: ");
  }

  @Test
  void writesParquetFilesIntoTheScratchFolder() throws Exception {
    Script script =
        script(
            """
            @parquet {dir}/parts/a.parquet COMPRESSION zstd, ROW_GROUP_SIZE 2048
            SELECT * FROM range(5000);

            SELECT file_name, compression, count(*)
            FROM parquet_metadata('{dir}/parts/a.parquet') GROUP BY ALL;
            ----
            {dir}/parts/a.parquet | ZSTD | 3
            """);
    try (Connection duckDb = DuckDb.connect()) {
      new ScriptRunner(script, duckDb).check();
    }
  }

  @Test
  void comparesWithH2UnlessToldNotTo() throws Exception {
    try (Connection duckDb = DuckDb.connect()) {
      H2Comparison.check(script("SELECT 1.50, DATE '2024-02-29';\n@no-h2\nSELECT 7 / 2;"), duckDb);
      assertThatThrownBy(() -> H2Comparison.check(script("SELECT 7 / 2;"), duckDb))
          .hasMessageContaining("3.5");
      assertThatThrownBy(() -> H2Comparison.check(script("FROM range(1);"), duckDb))
          .hasMessageContaining("but got success");
    }
  }

  private Script script(String text) throws Exception {
    return Script.read(Files.writeString(folder.resolve("test.sql"), text));
  }

  private static void check(Script script) throws Exception {
    try (Connection h2 = h2()) {
      new ScriptRunner(script, h2).check();
    }
  }

  private static Connection h2() throws Exception {
    return DriverManager.getConnection("jdbc:h2:mem:");
  }
}
