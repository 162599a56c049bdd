package io.minisql.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.Row;
import io.minisql.Session;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded queries must give DuckDB's rows, with the optional rules on and off. */
class RandomQueriesTest {
  private static final int QUERIES = Integer.getInteger("queries", 300);

  @Test
  void giveDuckDbsRows(@TempDir Path folder) throws SQLException {
    RandomQueries queries = new RandomQueries(Long.getLong("seed", 1));
    List<String> faults = new ArrayList<>();
    int refused = 0;
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement oracle = duckDb.createStatement();
        Session session = Session.open()) {
      oracle.execute("SET threads = 1");
      for (int i = 0; i < RandomQueries.TABLES; i++) {
        Path file = folder.resolve(i + ".parquet");
        oracle.execute("CREATE TABLE t%d (a INT, b INT, c INT)".formatted(i));
        oracle.execute("INSERT INTO t%d VALUES %s".formatted(i, queries.rows(5 + 3 * i)));
        oracle.execute("COPY t%d TO '%s'".formatted(i, file));
        session.parquetFile(file.toString()).registerTempTable("t" + i);
      }
      for (int i = 0; i < QUERIES; i++) {
        String sql = queries.query();
        List<String> expected = rows(oracle, sql);
        for (String disabled : List.of("", "*")) {
          session.set("disabled_rules", disabled);
          try {
            List<String> actual = rows(session, sql);
            if (!actual.equals(expected)) {
              faults.add("%s [%s]%n gave %s%n not %s".formatted(sql, disabled, actual, expected));
            }
          } catch (MiniSqlException failure) {
            if (failure.error() != SqlError.UNSUPPORTED) {
              faults.add(sql + "\n" + failure.getMessage() + failure.getCause());
            }
            refused++;
          }
        }
      }
    }
    assertThat(faults).isEmpty();
    assertThat(refused).isLessThan(QUERIES / 10);
  }

  private static List<String> rows(Statement oracle, String sql) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (ResultSet result = oracle.executeQuery(sql)) {
      while (result.next()) {
        StringJoiner cells = new StringJoiner(" ");
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          cells.add(String.valueOf(result.getObject(i)));
        }
        rows.add(cells.toString());
      }
    }
    return rows.stream().sorted().toList();
  }

  private static List<String> rows(Session session, String sql) {
    List<String> rows = new ArrayList<>();
    for (Row row : session.sql(sql).collect()) {
      StringJoiner cells = new StringJoiner(" ");
      for (int i = 0; i < row.values().size(); i++) {
        cells.add(String.valueOf(row.get(i)));
      }
      rows.add(cells.toString());
    }
    return rows.stream().sorted().toList();
  }
}
