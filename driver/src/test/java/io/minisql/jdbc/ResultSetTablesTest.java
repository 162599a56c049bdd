package io.minisql.jdbc;

import static io.minisql.jdbc.Jdbc.assertFails;
import static io.minisql.jdbc.Jdbc.execute;
import static io.minisql.jdbc.Jdbc.rows;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.Session;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ResultSetTablesTest {
  private Connection h2;
  private Connection minisql;

  @BeforeEach
  void connect() throws SQLException {
    h2 = Jdbc.h2();
    minisql = Jdbc.minisql();
  }

  @AfterEach
  void close() throws SQLException {
    h2.close();
    minisql.close();
  }

  private void register(String sql) throws SQLException {
    ResultSetTables.register(
        minisql.unwrap(Session.class), "copied", h2.createStatement().executeQuery(sql));
  }

  @Test
  void copiesEveryType() throws SQLException {
    execute(
        h2,
        """
        CREATE TABLE t(a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f REAL, g DOUBLE, h DECIMAL(6,3),
          i VARCHAR, j VARBINARY, k DATE, l TIME, m TIMESTAMP, n UUID, o INT ARRAY, p CLOB)""",
        """
        INSERT INTO t VALUES (TRUE, 1, 2, 3, 4, 0.1, 0.2, 1.5, '浙A', X'41', '1500-01-01', '01:02:03',
          '2024-01-02 03:04:05.678', RANDOM_UUID(), ARRAY[1, NULL], 'long')""",
        "INSERT INTO t DEFAULT VALUES");
    register("SELECT * FROM t");
    assertThat(rows(minisql, "SELECT * FROM copied")).isEqualTo(rows(h2, "SELECT * FROM t"));
  }

  @Test
  void joinsManyRowsToAView() throws SQLException {
    register("SELECT x AS id, 'k' || MOD(x, 3) AS kind FROM system_range(1, 8192)");
    assertThat(
            rows(
                minisql,
                "SELECT count(*), max(id) FROM copied JOIN (VALUES 'k2') v(wanted) ON kind = wanted"))
        .containsExactly("2731|8192");
  }

  @Test
  void unboundedDecimalsKeepAllTheirDigits() throws SQLException {
    register(
        "SELECT CAST(CASE WHEN x = 5000 THEN 0.125 ELSE x END AS DECFLOAT) AS n FROM system_range(1, 5000)");
    assertThat(rows(minisql, "SELECT min(n), max(n) FROM copied"))
        .containsExactly("0.125|4999.000");
  }

  @Test
  void emptyResultKeepsItsColumns() throws SQLException {
    register("SELECT 1 AS id, 'a' AS word WHERE FALSE");
    assertThat(rows(minisql, "SELECT count(id), max(word) FROM copied")).containsExactly("0|null");
  }

  @Test
  void failedCopyLeavesTheOldTable() throws SQLException {
    register("SELECT 1");
    assertFails("22003", () -> register("SELECT CAST(1e60 AS NUMERIC(70))"));
    assertThat(rows(minisql, "SELECT * FROM copied")).containsExactly("1");
  }
}
