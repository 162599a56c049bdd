package io.minisql.jdbc;

import static io.minisql.jdbc.Jdbc.execute;
import static io.minisql.jdbc.Jdbc.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random statements and transactions leave the same counts, errors and rows as in H2. */
class RandomWritesAgainstH2Test {
  /** Each # becomes a small number, and each ~ such a number or NULL. */
  private static final List<String> STATEMENTS =
      List.of(
          "INSERT INTO p VALUES (#, ~, 'a#')",
          "INSERT INTO p VALUES (#, ~, NULL), (#, DEFAULT, 'a#')",
          "INSERT INTO p (id, n) SELECT id + #, n FROM p WHERE n > # AND id < 30",
          "INSERT INTO c VALUES (#, ~)",
          "INSERT INTO c SELECT id + #, id FROM p WHERE n < #",
          "UPDATE p SET n = n + # - # WHERE id = #",
          "UPDATE p SET n = ~, tag = 'a#' WHERE tag = 'a#'",
          "UPDATE p SET n = n - 3 WHERE id BETWEEN # AND #",
          "UPDATE p SET id = # WHERE id = #",
          "UPDATE p SET n = (SELECT count(*) FROM c WHERE c.parent = p.id) WHERE n IS NULL OR n > #",
          "UPDATE c SET parent = ~ WHERE id = #",
          "DELETE FROM p WHERE id = # AND n > #",
          "DELETE FROM p WHERE id > # + 10 AND id NOT IN (SELECT parent FROM c WHERE parent > 0)",
          "DELETE FROM c WHERE parent IN (#, #) OR id > # + 15",
          "MERGE INTO p (id, n) KEY (id) VALUES (#, ~), (#, #)",
          "MERGE INTO p USING (SELECT id, parent FROM c WHERE id < #) s ON p.id = s.id"
              + " WHEN MATCHED THEN UPDATE SET n = s.parent WHEN NOT MATCHED THEN INSERT (id) VALUES (s.id)",
          "COMMIT",
          "COMMIT",
          "ROLLBACK",
          "SAVEPOINT s",
          "ROLLBACK TO SAVEPOINT s");

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void agree(int seed) throws SQLException {
    Random random = new Random(seed);
    try (Connection ours = Jdbc.minisql();
        Connection h2 = Jdbc.h2()) {
      for (Connection connection : List.of(ours, h2)) {
        execute(
            connection,
            "CREATE TABLE p (id INT PRIMARY KEY, n INT DEFAULT 5 CHECK (n >= 0), tag VARCHAR(3) UNIQUE)",
            "CREATE TABLE c (id INT PRIMARY KEY, parent INT REFERENCES p ON DELETE CASCADE)");
        connection.setAutoCommit(false);
      }
      boolean marked = false;
      for (int step = 0; step < 400; step++) {
        String sql = fill(STATEMENTS.get(random.nextInt(STATEMENTS.size())), random);
        marked =
            sql.startsWith("SAVEPOINT") || (marked && !List.of("COMMIT", "ROLLBACK").contains(sql));
        if (marked || !sql.startsWith("ROLLBACK TO")) {
          assertThat(outcome(ours, sql)).as("step %s: %s", step, sql).isEqualTo(outcome(h2, sql));
        }
      }
    }
  }

  private static String fill(String template, Random random) {
    StringBuilder sql = new StringBuilder();
    for (char next : template.toCharArray()) {
      if (next == '~' && random.nextInt(5) == 0) {
        sql.append("NULL");
      } else {
        sql.append(next == '#' || next == '~' ? String.valueOf(random.nextInt(20)) : next);
      }
    }
    return sql.toString();
  }

  private static List<String> outcome(Connection connection, String sql) throws SQLException {
    List<String> outcome = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      outcome.add("updated " + statement.executeUpdate(sql));
    } catch (SQLException failure) {
      outcome.add("error " + failure.getSQLState().substring(0, 2));
    }
    outcome.addAll(rows(connection, "SELECT * FROM p ORDER BY id"));
    outcome.addAll(rows(connection, "SELECT * FROM c ORDER BY id"));
    return outcome;
  }
}
