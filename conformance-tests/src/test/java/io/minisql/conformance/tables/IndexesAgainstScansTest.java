package io.minisql.conformance.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.conformance.Mode;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A table with indexes must answer as its twin without any does, row for row. */
class IndexesAgainstScansTest {
  private static final List<String> COLUMNS = List.of("id", "a", "b", "word", "price", "ratio");

  private final Random random = new Random(11);

  private static void createTwins(Connection connection) throws SQLException {
    for (String sql :
        List.of(
            "CREATE VIEW digit (d) AS VALUES 0, 1, 2, 3, 4, 5, 6, 7, 8, 9",
            """
            CREATE TABLE plain AS
            SELECT i AS id, NULLIF(i * 7 % 301 - 100, 5) AS a, NULLIF(i % 11, 3) AS b,
              NULLIF('w' || i * 13 % 500, 'w7') AS word, CAST(i % 400 * 0.25 AS DECIMAL(20, 2)) AS price,
              CAST(i % 300 - 150 AS DOUBLE) / -2 AS ratio
            FROM (SELECT p.d + 10 * q.d + 100 * r.d + 1000 * s.d AS i FROM digit p, digit q, digit r, digit s)
            WHERE i < 4000""",
            "CREATE TABLE indexed AS TABLE plain",
            "ALTER TABLE indexed ADD PRIMARY KEY (id)",
            "CREATE INDEX ON indexed (a, b DESC)",
            "CREATE INDEX ON indexed (b, word)",
            "CREATE INDEX ON indexed (word DESC)",
            "CREATE INDEX ON indexed (price)",
            "CREATE INDEX ON indexed (ratio, id)")) {
      Replies.of(connection, sql);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "TINY_BATCHES"})
  void randomConditionsOrdersAndJoins(Mode mode) throws SQLException {
    try (Connection connection = mode.connect()) {
      createTwins(connection);
      connection.setAutoCommit(false);
      int indexed = 0;
      for (int step = 0; step < 400; step++) {
        List<Object> values = new ArrayList<>();
        String sql = statement(values);
        String twin = sql.replace("@", "indexed");
        assertThat(Replies.of(connection, twin, values.toArray()))
            .as("%s with %s", twin, values)
            .isEqualTo(Replies.of(connection, sql.replace("@", "plain"), values.toArray()));
        indexed +=
            plan(connection, "EXPLAIN " + twin, values.toArray()).contains("IndexScan") ? 1 : 0;
      }
      assertThat(indexed).isGreaterThan(200);
    }
  }

  @Test
  void unselectiveValuesFallBackToTheScan() throws SQLException {
    try (Connection connection = Mode.DEFAULT.connect()) {
      createTwins(connection);
      for (String query :
          List.of(
              "SELECT * FROM indexed WHERE id < ?",
              "SELECT * FROM indexed ORDER BY id DESC LIMIT ?",
              "SELECT * FROM indexed i JOIN (SELECT id FROM plain WHERE id / ? = 0) p ON p.id = i.id")) {
        assertThat(plan(connection, "EXPLAIN ANALYZE " + query, 5))
            .contains("IndexScan")
            .doesNotContain("instead");
        assertThat(plan(connection, "EXPLAIN ANALYZE " + query, 3000))
            .contains("scanned the table instead");
      }
    }
  }

  @Test
  void writesFindTheirRowsByIndex() throws SQLException {
    try (Connection connection = Mode.DEFAULT.connect()) {
      createTwins(connection);
      assertThat(plan(connection, "EXPLAIN UPDATE indexed SET b = 1 WHERE price = ?", 2))
          .contains("using indexed_price_idx");
      assertThat(plan(connection, "EXPLAIN DELETE FROM indexed WHERE id IN (1, 2)"))
          .contains("using indexed_pkey");
    }
  }

  private static String plan(Connection connection, String sql, Object... values)
      throws SQLException {
    return String.join("\n", Replies.of(connection, sql, values));
  }

  private String statement(List<Object> values) {
    String key = pick(COLUMNS);
    return switch (random.nextInt(10)) {
      case 0 ->
          "UPDATE @ SET a = a + 1, word = word || 'x' WHERE "
              + condition(values)
              + " AND id % 5 = 0";
      case 1 -> "DELETE FROM @ WHERE " + condition(values) + " AND id % 90 = 0";
      case 2, 3, 4 ->
          "SELECT * FROM @ WHERE "
              + (random.nextBoolean() ? "TRUE" : condition(values))
              + " ORDER BY "
              + sortKey()
              + (random.nextBoolean() ? "" : ", " + sortKey())
              + ", id LIMIT "
              + random.nextInt(12)
              + " OFFSET "
              + random.nextInt(3);
      case 5, 6 ->
          "SELECT p.id, t.id FROM (SELECT * FROM plain WHERE id BETWEEN 20 AND 22) p "
              + pick(List.of("", "LEFT "))
              + "JOIN @ t ON t."
              + key
              + " = p."
              + key
              + pick(List.of("", " AND t.b = p.b", " AND t.b > 4"))
              + " ORDER BY 1, 2";
      default -> "SELECT * FROM @ WHERE " + condition(values);
    };
  }

  private String sortKey() {
    return pick(COLUMNS)
        + pick(List.of("", "", " DESC", " DESC", " NULLS LAST", " DESC NULLS FIRST"));
  }

  private String condition(List<Object> values) {
    String first = term(values);
    int shape = random.nextInt(4);
    return shape == 0 ? first : "(" + first + (shape == 1 ? " OR " : " AND ") + term(values) + ")";
  }

  private String term(List<Object> values) {
    String column = pick(COLUMNS);
    String value = value(column, values);
    return switch (random.nextInt(6)) {
      case 0 -> column + " BETWEEN " + value + " AND " + value(column, values);
      case 1 -> column + " IN (" + value + ", " + value(column, values) + ")";
      case 2 -> value + pick(List.of(" < ", " <= ", " > ", " >= ", " <=> ")) + column;
      case 3 -> column.equals("word") ? "word LIKE " + value + " || '%'" : value + " = " + column;
      default -> column + " = " + value;
    };
  }

  /** A literal or a parameter, not always of the column's own type or scale. */
  private String value(String column, List<Object> values) {
    int number = random.nextInt(column.equals("b") ? 12 : 60);
    Object value =
        switch (column) {
          case "word" -> "w" + number;
          case "price" -> BigDecimal.valueOf(number * 25L, random.nextInt(4));
          case "ratio" -> number / 2.0;
          default -> random.nextInt(8) == 0 ? (Object) BigDecimal.valueOf(number * 5L, 1) : number;
        };
    if (random.nextBoolean()) {
      return value instanceof String ? "'" + value + "'" : value.toString();
    }
    values.add(random.nextInt(15) == 0 ? null : value);
    return "?";
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
