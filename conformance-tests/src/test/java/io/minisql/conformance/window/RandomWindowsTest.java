package io.minisql.conformance.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.benchmark.data.Sql;
import io.minisql.conformance.Mode;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares random window calls with H2, over several files so that several lanes run. */
class RandomWindowsTest {
  private static final int QUERIES = Integer.getInteger("windows.queries", 60);
  private static final int CALLS = 3;
  private static final int FILES = 3;
  private static final int ROWS_PER_FILE = 40;

  @ParameterizedTest
  @EnumSource(Mode.class)
  void agreesWithH2(Mode mode, @TempDir Path folder) throws SQLException {
    WindowQueries random = new WindowQueries(mode.ordinal());
    List<String> differences = new ArrayList<>();
    try (Connection ours = mode.connect();
        Connection h2 = DriverManager.getConnection("jdbc:h2:mem:");
        Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
      List<String> parts = new ArrayList<>();
      for (int file = 0; file < FILES; file++) {
        String part =
            "SELECT * FROM ("
                + random.rows(file * ROWS_PER_FILE, ROWS_PER_FILE)
                + ") AS v "
                + WindowQueries.COLUMNS;
        Sql.execute(
            duckDb, List.of("COPY (" + part + ") TO '" + folder.resolve(file + ".parquet") + "'"));
        parts.add(part);
      }
      Sql.execute(h2, List.of("CREATE TABLE t AS " + String.join(" UNION ALL ", parts)));
      // H2 loses rows where an offset takes a BIGINT out of range.
      Sql.execute(h2, List.of("ALTER TABLE t ALTER COLUMN big NUMERIC(19)"));
      Sql.execute(ours, List.of("CREATE VIEW t AS SELECT * FROM '" + folder + "'"));
      for (int query = 0; query < QUERIES; query++) {
        List<String> calls = Stream.generate(random::call).limit(CALLS).toList();
        List<List<Object>> actual = columns(ours, calls);
        for (int i = 0; i < CALLS; i++) {
          List<Object> expected = columns(h2, calls.subList(i, i + 1)).get(0);
          assertThat(actual.get(i)).hasSameSizeAs(expected);
          int row = firstDifference(expected, actual.get(i));
          if (row >= 0) {
            differences.add(
                calls.get(i)
                    + " at id "
                    + row
                    + ": "
                    + actual.get(i).get(row)
                    + ", not "
                    + expected.get(row)
                    + "\n");
          }
        }
      }
    }
    assertThat(differences).isEmpty();
  }

  private static List<List<Object>> columns(Connection connection, List<String> calls)
      throws SQLException {
    List<List<Object>> columns = new ArrayList<>();
    calls.forEach(call -> columns.add(new ArrayList<>()));
    try (Statement statement = connection.createStatement();
        ResultSet rows =
            statement.executeQuery("SELECT " + String.join(", ", calls) + " FROM t ORDER BY id")) {
      while (rows.next()) {
        for (int i = 0; i < calls.size(); i++) {
          columns.get(i).add(rows.getObject(i + 1));
        }
      }
    }
    return columns;
  }

  private static int firstDifference(List<Object> expected, List<Object> actual) {
    for (int row = 0; row < expected.size(); row++) {
      if (!agree(expected.get(row), actual.get(row))) {
        return row;
      }
    }
    return -1;
  }

  private static boolean agree(Object expected, Object actual) {
    if (expected instanceof Number left && actual instanceof Number right) {
      BigDecimal difference =
          new BigDecimal(left.toString()).subtract(new BigDecimal(right.toString()));
      return Math.abs(difference.doubleValue()) < 1e-9;
    }
    return Objects.equals(expected, actual);
  }
}
