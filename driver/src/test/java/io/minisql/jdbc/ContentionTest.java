package io.minisql.jdbc;

import static io.minisql.jdbc.Jdbc.execute;
import static io.minisql.jdbc.Jdbc.rows;
import static java.sql.Connection.TRANSACTION_READ_COMMITTED;
import static java.sql.Connection.TRANSACTION_REPEATABLE_READ;
import static java.sql.Connection.TRANSACTION_SERIALIZABLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many threads on a few rows. */
@Timeout(300)
class ContentionTest {
  private static final int ACCOUNTS = 6;

  private final SharedDatabase database = new SharedDatabase();
  private Connection main;

  @BeforeEach
  void fill() throws SQLException {
    main = database.connect();
    execute(
        main,
        "CREATE TABLE t (id INT PRIMARY KEY, n BIGINT)",
        "INSERT INTO t VALUES (0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)");
  }

  @AfterEach
  void shutDown() throws SQLException {
    database.close();
  }

  @ParameterizedTest
  @ValueSource(
      ints = {TRANSACTION_READ_COMMITTED, TRANSACTION_REPEATABLE_READ, TRANSACTION_SERIALIZABLE})
  void incrementsInAutoCommitLoseNothingAndSeeNoError(int level) throws Exception {
    List<String> increments =
        List.of(
            "UPDATE t SET n = n + 1 WHERE id = 0",
            "UPDATE t SET n = n + 1 WHERE id * 2 = 0",
            "MERGE INTO t USING (VALUES 0) s (k) ON id = k WHEN MATCHED THEN UPDATE SET n = n + 1");
    database.onThreads(
        16,
        (connection, random) -> {
          connection.setTransactionIsolation(level);
          for (int step = 0; step < 100; step++) {
            String sql = increments.get(step % 10 < increments.size() ? step % 10 : 0);
            assertThat(connection.createStatement().executeUpdate(sql)).isEqualTo(1);
          }
        });
    assertThat(rows(main, "SELECT n FROM t WHERE id = 0")).containsExactly("1600");
  }

  @ParameterizedTest
  @ValueSource(strings = {"id = 0", "id < 1"})
  void forUpdateLosesNoIncrement(String where) throws Exception {
    database.onThreads(
        4,
        (connection, random) -> {
          connection.setAutoCommit(false);
          for (int step = 0; step < 50; step++) {
            long seen =
                Long.parseLong(
                    rows(connection, "SELECT n FROM t WHERE " + where + " FOR UPDATE").get(0));
            execute(connection, "UPDATE t SET n = " + (seen + 1) + " WHERE id = 0");
            connection.commit();
            assertThat(Long.parseLong(rows(connection, "SELECT n FROM t WHERE id = 0").get(0)))
                .isGreaterThan(seen);
          }
        });
    assertThat(rows(main, "SELECT n FROM t WHERE id = 0")).containsExactly("200");
  }

  @ParameterizedTest
  @ValueSource(
      ints = {TRANSACTION_READ_COMMITTED, TRANSACTION_REPEATABLE_READ, TRANSACTION_SERIALIZABLE})
  void transfersKeepTheirTotal(int level) throws Exception {
    execute(main, "CREATE TABLE done (thread INT)");
    database.onThreads(
        4,
        (connection, random) -> {
          connection.setTransactionIsolation(level);
          connection.setAutoCommit(false);
          for (int done = 0; done < 100; done += transfer(connection, random) ? 1 : 0) {
            assertThat(rows(connection, "SELECT sum(n), count(*) FROM t")).containsExactly("0|6");
          }
        });
    assertThat(rows(main, "SELECT sum(n), (SELECT count(*) FROM done) FROM t"))
        .containsExactly("0|400");
  }

  private static boolean transfer(Connection connection, Random random) throws SQLException {
    int amount = 1 + random.nextInt(100);
    try (PreparedStatement add =
        connection.prepareStatement("UPDATE t SET n = n + ? WHERE id = ?")) {
      for (int change : new int[] {-amount, amount}) {
        add.setInt(1, change);
        add.setInt(2, random.nextInt(ACCOUNTS));
        assertThat(add.executeUpdate()).isEqualTo(1);
      }
      execute(connection, "INSERT INTO done DEFAULT VALUES");
      connection.commit();
      return true;
    } catch (SQLException conflict) {
      assertThat(conflict.getSQLState()).as(conflict.getMessage()).isEqualTo("40001");
      connection.rollback();
      return false;
    }
  }

  @Test
  @Tag("full")
  void aMillionUpdatesOfOneRowKeepMemoryFlat() throws SQLException {
    PreparedStatement update = main.prepareStatement("UPDATE t SET n = n + 1 WHERE id = 0");
    long early = 0;
    for (int step = 0; step < 1_000_000; step++) {
      update.executeUpdate();
      early = step == 100_000 ? heapInUse() : early;
    }
    assertThat(rows(main, "SELECT n FROM t WHERE id = 0")).containsExactly("1000000");
    // Keeping the old versions would take over 30 MB.
    assertThat(heapInUse() - early).isLessThan(10_000_000);
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
