package io.minisql.conformance.window;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * Seeded rows, and window calls over them that have one right answer whatever the order of ties.
 */
final class WindowQueries {
  static final String COLUMNS = "(id, p, q, k, big, d, moment, price, x, f, s, n)";

  private static final List<String> BOUNDS =
      List.of(
          "UNBOUNDED PRECEDING", "PRECEDING", "CURRENT ROW", "FOLLOWING", "UNBOUNDED FOLLOWING");
  private static final List<String> AGGREGATES =
      List.of(
          "count(*)",
          "count(s)",
          "sum(x)",
          "sum(big)",
          "sum(price)",
          "sum(f)",
          "avg(x)",
          "avg(price)",
          "min(x)",
          "max(s)",
          "min(f)",
          "max(big)",
          "var_pop(x)",
          "stddev_samp(f)",
          "bool_and(x > -40)",
          "count(DISTINCT x)",
          "count(DISTINCT s)",
          "sum(DISTINCT x)",
          "avg(DISTINCT k)");
  private static final List<String> RANKS =
      List.of("rank()", "dense_rank()", "percent_rank()", "cume_dist()");

  private final Random random;

  WindowQueries(long seed) {
    random = new Random(seed);
  }

  String rows(int firstId, int count) {
    StringJoiner rows = new StringJoiner(", ", "VALUES ", "");
    for (int id = firstId; id < firstId + count; id++) {
      rows.add(
          "("
              + String.join(
                  ", ",
                  Integer.toString(id),
                  value(random.nextInt(1 + random.nextInt(6)), "INTEGER"),
                  value("'q" + random.nextInt(2) + "'", "VARCHAR"),
                  value(random.nextInt(30) - 10, "INTEGER"),
                  value(
                      oneOf(List.of(Long.MAX_VALUE - 9, Long.MIN_VALUE + 1, 0L))
                          + random.nextInt(9),
                      "BIGINT"),
                  value(
                      "'2024-0" + (1 + random.nextInt(4)) + "-" + (10 + random.nextInt(19)) + "'",
                      "DATE"),
                  value("'2024-01-01 10:" + (10 + random.nextInt(40)) + ":00'", "TIMESTAMP"),
                  value(random.nextInt(20) + "." + random.nextInt(100), "DECIMAL(9,2)"),
                  value(random.nextInt(100) - 50, "INTEGER"),
                  value(random.nextInt(80) / 4.0, "DOUBLE"),
                  value("'word number " + random.nextInt(12) + "'", "VARCHAR"),
                  Integer.toString(random.nextInt(25)))
              + ")");
    }
    return rows.toString();
  }

  private String value(Object text, String type) {
    return "CAST(" + (random.nextInt(8) == 0 ? "NULL" : text) + " AS " + type + ")";
  }

  String call() {
    String partition =
        oneOf(
            List.of(
                "",
                "PARTITION BY p ",
                "PARTITION BY q, p ",
                "PARTITION BY s ",
                "PARTITION BY x / 10 "));
    String ties =
        "ORDER BY "
            + sortKey(oneOf(List.of("k", "s", "f", "d")))
            + oneOf(List.of("", ", " + sortKey("q")));
    String total = ties + ", id";
    String nulls = oneOf(List.of("", " IGNORE NULLS"));
    String value = oneOf(List.of("x", "s", "f", "price"));
    return switch (random.nextInt(12)) {
      case 0 -> oneOf(RANKS) + over(partition + ties);
      case 1 ->
          oneOf(List.of("row_number()", "ntile(" + (1 + random.nextInt(40)) + ")"))
              + over(partition + total);
      case 2 ->
          oneOf(List.of("lag(", "lead("))
              + value
              + oneOf(List.of("", ", 0", ", 3", ", n", ", 2, " + value))
              + ")"
              + nulls
              + over(partition + total);
      case 3, 4 ->
          oneOf(
                  List.of(
                      "first_value(" + value + ")",
                      "last_value(" + value + ")",
                      "nth_value(" + value + ", 3)",
                      "nth_value(" + value + ", 2) FROM LAST"))
              + nulls
              + over(partition + total + frame("ROWS", this::count));
      case 5 -> aggregate() + over(partition + oneOf(List.of("", ties)));
      case 6, 7 -> aggregate() + over(partition + total + frame("ROWS", this::count));
      case 8 -> aggregate() + over(partition + ties + frame("GROUPS", this::count));
      default -> aggregate() + over(partition + range());
    };
  }

  private String range() {
    String key = oneOf(List.of("k", "k", "big", "price", "f", "d", "moment"));
    List<String> offsets =
        switch (key) {
          case "d" -> List.of("INTERVAL '3' DAY", "INTERVAL '1' MONTH", "INTERVAL '20' DAY");
          case "moment" ->
              List.of("INTERVAL '5' MINUTE", "INTERVAL '90' SECOND", "INTERVAL '0' HOUR");
          case "price", "f" -> List.of("0", "1.25", "7", "0.5");
          default -> List.of("0", "1", "4", "15", "n");
        };
    return "ORDER BY " + sortKey(key) + frame("RANGE", () -> oneOf(offsets));
  }

  private String aggregate() {
    return oneOf(AGGREGATES) + (random.nextInt(4) == 0 ? " FILTER (WHERE k > 2)" : "");
  }

  private String frame(String unit, Supplier<String> offset) {
    int start = random.nextInt(4);
    int end = Math.max(Math.max(1, start), random.nextInt(5));
    String exclusion =
        random.nextInt(3) > 0
            ? ""
            : " EXCLUDE " + oneOf(List.of("CURRENT ROW", "GROUP", "TIES", "NO OTHERS"));
    return " "
        + unit
        + " BETWEEN "
        + (start % 2 == 1 ? offset.get() + " " : "")
        + BOUNDS.get(start)
        + " AND "
        + (end % 2 == 1 ? offset.get() + " " : "")
        + BOUNDS.get(end)
        + exclusion;
  }

  private String count() {
    return oneOf(List.of("0", "1", "2", "5", "17", "1000", "n"));
  }

  private String sortKey(String key) {
    return key + oneOf(List.of("", " DESC")) + oneOf(List.of(" NULLS FIRST", " NULLS LAST"));
  }

  private static String over(String window) {
    return " OVER (" + window + ")";
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
