package io.minisql.conformance.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DDL is part of its transaction, and what it commits is there after reopening. */
class TransactionalDefinitionsTest {
  private static final String URL = "jdbc:minisql:mem:TransactionalDefinitionsTest";

  private Connection mine;
  private Connection theirs;

  @BeforeEach
  void connect() throws SQLException {
    mine = DriverManager.getConnection(URL);
    theirs = DriverManager.getConnection(URL);
    run(
        mine,
        "CREATE SCHEMA s",
        "CREATE SEQUENCE s.n",
        "CREATE TABLE t (id INT PRIMARY KEY, a INT CONSTRAINT positive CHECK (a > 0))",
        "CREATE INDEX by_a ON t (a)",
        "INSERT INTO t VALUES (1, 10)",
        "CREATE VIEW v AS SELECT id FROM t");
  }

  @AfterEach
  void shutDown() throws SQLException {
    theirs.createStatement().execute("SHUTDOWN");
  }

  private static void run(Connection connection, String... statements) throws SQLException {
    for (String sql : statements) {
      Replies.of(connection, sql);
    }
  }

  private static List<List<String>> state(Connection connection) {
    return List.of(
            "SHOW SCHEMAS",
            "SHOW TABLES",
            "DESCRIBE t",
            "TABLE t",
            "TABLE v",
            "EXPLAIN SELECT NEXT VALUE FOR s.n",
            "EXPLAIN SELECT id FROM t WHERE a = 10")
        .stream()
        .map(
            sql ->
                Replies.orError(connection, sql).stream()
                    .map(row -> row.replaceAll("#\\d+", ""))
                    .toList())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE u AS TABLE t",
        "CREATE TEMPORARY TABLE u (id INT)",
        "CREATE SCHEMA other",
        "CREATE OR REPLACE VIEW v AS SELECT 5 AS id",
        "ALTER VIEW v AS SELECT 6 AS id",
        "ALTER TABLE t ADD b INT DEFAULT 2",
        "ALTER TABLE t DROP COLUMN a",
        "ALTER TABLE t ALTER a TYPE DOUBLE",
        "ALTER SCHEMA s RENAME TO other",
        "ALTER SEQUENCE s.n RENAME TO m",
        "TRUNCATE TABLE t",
        "DROP INDEX by_a",
        "DROP VIEW v",
        "DROP TABLE t CASCADE",
        "DROP SCHEMA s CASCADE",
        "DROP ALL OBJECTS"
      })
  void aChangeShowsToItsTransactionAloneAndRollsBack(String sql) throws SQLException {
    List<List<String>> before = state(mine);
    mine.setAutoCommit(false);
    Savepoint start = mine.setSavepoint();
    run(mine, sql);
    assertThat(state(mine)).isNotEqualTo(before);
    assertThat(state(theirs)).isEqualTo(before);
    mine.rollback(start);
    assertThat(state(mine)).isEqualTo(before);
    run(mine, sql);
    mine.rollback();
    assertThat(state(mine)).isEqualTo(before);
  }

  @Test
  void aFailedStatementUndoesAllItsStepsAndNothingElse() throws SQLException {
    mine.setAutoCommit(false);
    run(mine, "INSERT INTO t VALUES (2, 10)");
    assertThat(Replies.orError(mine, "ALTER TABLE t ADD b INT, ADD UNIQUE (a)"))
        .containsExactly("error 23");
    mine.commit();
    assertThat(Replies.of(theirs, "TABLE t")).containsExactly("1|10", "2|10");
  }

  @Test
  void readOnlyAllowsOnlyTemporaryObjectsAndCaching() throws SQLException {
    run(
        mine,
        "SET read_only = true",
        "CREATE TEMPORARY VIEW w AS TABLE v",
        "CACHE TABLE w",
        "CACHE TABLE t");
    for (String sql :
        List.of(
            "CREATE TABLE u (id INT)",
            "DROP VIEW v",
            "TRUNCATE TABLE t",
            "DROP SEQUENCE s.n",
            "COMMENT ON TABLE t IS 'x'",
            "DROP ALL OBJECTS")) {
      assertThat(Replies.orError(mine, sql)).as(sql).containsExactly("error 25");
    }
    assertThat(Replies.of(mine, "TABLE w")).containsExactly("1");
  }

  @Test
  void aCacheEntryIsSharedAndGoesWithItsViewOrTable() throws SQLException {
    run(mine, "CACHE TABLE v", "CACHE TABLE t");
    run(
        theirs,
        "COMMENT ON SCHEMA s IS 'unrelated'",
        "ALTER TABLE t ADD b INT DEFAULT 3",
        "INSERT INTO t (id) VALUES (2)");
    assertThat(Replies.of(theirs, "SHOW CACHE")).hasSize(2);
    assertThat(Replies.of(theirs, "TABLE v")).containsExactly("1", "2");
    assertThat(Replies.of(mine, "TABLE t")).containsExactly("1|10|3", "2|null|3");
    run(theirs, "DROP TABLE t CASCADE");
    assertThat(Replies.of(mine, "SHOW CACHE")).isEmpty();
  }

  @Test
  void definitionsSurviveReopening(@TempDir Path folder) throws SQLException {
    String url = "jdbc:minisql:file:" + folder.resolve("db");
    String file = folder.resolve("rows.parquet").toString();
    try (Connection first = DriverManager.getConnection(url)) {
      Replies.of(first, "COPY (SELECT 4 AS n) TO ?", file);
      run(
          first,
          "CREATE SCHEMA s",
          "USE s",
          "CREATE TABLE t (id INT GENERATED ALWAYS AS IDENTITY (START WITH 5), a INT DEFAULT 1 CHECK (a > 0))");
      Replies.of(first, "CREATE VIEW public.v (x) AS SELECT id + ? FROM t", 100);
      Replies.of(first, "CREATE TABLE f (n DOUBLE) USING parquet LOCATION ?", file);
      run(first, "INSERT INTO t (a) VALUES (2)", "CREATE TEMPORARY TABLE gone (id INT)");
    }
    try (Connection second = DriverManager.getConnection(url)) {
      assertThat(Replies.of(second, "SELECT x, n FROM v, s.f")).containsExactly("105|4.0");
      assertThat(Replies.orError(second, "INSERT INTO s.t (a) VALUES (0)"))
          .containsExactly("error 23");
      assertThat(Replies.orError(second, "DROP TABLE s.t")).containsExactly("error 2B");
      assertThat(Replies.orError(second, "TABLE gone")).containsExactly("error 42");
    }
  }
}
