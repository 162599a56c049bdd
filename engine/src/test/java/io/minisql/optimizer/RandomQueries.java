package io.minisql.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes queries with joins, aggregates and nested subqueries over the tables t0, t1 and t2. */
final class RandomQueries {
  static final int TABLES = 3;

  private final Random random;
  private int aliases;

  RandomQueries(long seed) {
    random = new Random(seed);
  }

  /** Rows of three small integers, with repeats and NULLs. */
  String rows(int count) {
    StringJoiner rows = new StringJoiner(", ");
    for (int i = 0; i < count; i++) {
      rows.add("(" + random.nextInt(5) + ", " + cell() + ", " + cell() + ")");
    }
    return rows.toString();
  }

  private String cell() {
    return random.nextInt(5) == 0 ? "NULL" : number();
  }

  String query() {
    aliases = 0;
    List<String> own = new ArrayList<>();
    String from = from(own, List.of(), random.nextInt(4));
    String where =
        " WHERE " + condition(own, own, 2) + (chance(2) ? " AND " + condition(own, own, 1) : "");
    if (chance(4)) {
      String key = pick(own);
      return "SELECT %s, %s FROM %s%s GROUP BY %s".formatted(key, aggregate(own), from, where, key);
    }
    String last = chance(3) ? condition(own, own, 2) : value(own, own, 2);
    return "SELECT %s, %s, %s FROM %s%s"
        .formatted(pick(own), pick(own), last, from, chance(4) ? "" : where);
  }

  private String from(List<String> own, List<String> outer, int joins) {
    StringBuilder from = new StringBuilder(table(own));
    for (int i = 0; i < joins; i++) {
      String left = pick(own);
      List<String> added = new ArrayList<>();
      String table = table(added);
      own.addAll(added);
      String type = pick(List.of("", "", "LEFT ", "LEFT ", "RIGHT ", "FULL "));
      from.append(" %sJOIN %s ON %s = %s".formatted(type, table, left, pick(added)));
      if (chance(3)) {
        from.append(" AND ").append(condition(own, type.isEmpty() ? concat(own, outer) : own, 0));
      }
    }
    return from.toString();
  }

  private String table(List<String> columns) {
    String alias = "r" + aliases++;
    columns.addAll(List.of(alias + ".a", alias + ".b", alias + ".c"));
    String name = "t" + random.nextInt(TABLES);
    String table =
        switch (random.nextInt(14)) {
          case 0 -> "(SELECT a, max(b) AS b, CAST(count(c) AS INT) AS c FROM %s GROUP BY a)";
          case 1 -> "(SELECT a, b, c FROM %s UNION ALL SELECT c, a, b FROM t0 WHERE a > 2)";
          case 2 -> "(SELECT a, 2 AS b, coalesce(c, 1) AS c FROM %s WHERE b < 3)";
          case 3 -> "(SELECT a, b, c FROM %s ORDER BY a, b NULLS FIRST, c NULLS FIRST LIMIT 4)";
          default -> "%s";
        };
    return table.formatted(name) + " " + alias;
  }

  /** Each comparison has one of the own columns on its left, and any visible one on its right. */
  private String condition(List<String> own, List<String> visible, int depth) {
    String operator = pick(List.of("=", "=", "=", "<", ">=", "<>", "IS NOT DISTINCT FROM"));
    String not = chance(2) ? "NOT " : "";
    return switch (random.nextInt(depth == 0 ? 8 : 15)) {
      case 0 -> "(" + condition(own, visible, depth) + " AND " + condition(own, visible, 0) + ")";
      case 1 -> "(" + condition(own, visible, 0) + " OR " + condition(own, visible, depth) + ")";
      case 2 -> "(" + not + condition(own, visible, depth) + ")";
      case 3 -> "(" + pick(own) + " IS " + not + "NULL)";
      case 4 -> "(" + pick(own) + " " + not + "IN (" + number() + ", " + cell() + "))";
      case 5, 6, 7 -> "(" + pick(own) + " " + operator + " " + value(own, visible, 0) + ")";
      case 8, 9 -> "(" + not + "EXISTS " + subquery(visible, depth, false) + ")";
      case 10, 11, 12 ->
          "(" + pick(own) + " " + not + "IN " + subquery(visible, depth, false) + ")";
      default -> "(" + pick(own) + " " + operator + " " + subquery(visible, depth, true) + ")";
    };
  }

  private String value(List<String> own, List<String> visible, int depth) {
    return switch (random.nextInt(depth == 0 ? 6 : 12)) {
      case 0 -> number();
      case 1 -> pick(visible) + " + " + number();
      case 2 -> "coalesce(" + pick(own) + ", " + pick(visible) + ")";
      case 3, 4, 5 -> pick(visible);
      case 6 ->
          "CASE WHEN %s THEN %s END"
              .formatted(condition(own, visible, depth), subquery(visible, depth, true));
      default -> subquery(visible, depth, true);
    };
  }

  private String subquery(List<String> outer, int depth, boolean oneRow) {
    List<String> own = new ArrayList<>();
    String from = from(own, outer, chance(4) ? 1 : 0);
    List<String> visible = chance(5) ? own : concat(own, outer);
    String where = chance(2) ? pick(own) + " = " + pick(outer) : "TRUE";
    String body =
        " FROM "
            + from
            + " WHERE "
            + where
            + (chance(4) ? "" : " AND " + condition(own, visible, depth - 1));
    String column = pick(own);
    String order =
        pick(List.of(" NULLS FIRST", " NULLS LAST", " DESC NULLS FIRST", " DESC NULLS LAST"));
    String query =
        switch (random.nextInt(oneRow ? 5 : 11)) {
          case 0, 1 -> aggregate(own) + body;
          case 2 -> "coalesce(" + aggregate(own) + ", 1) + " + pick(outer) + body;
          case 3 -> aggregate(own) + body + " HAVING count(*) " + pick(List.of("< 2", "> 0"));
          case 4 ->
              column
                  + body
                  + " ORDER BY "
                  + pick(own)
                  + order
                  + ", "
                  + column
                  + " NULLS LAST LIMIT 1";
          case 5 -> aggregate(own) + body + " GROUP BY " + column;
          case 6 ->
              column
                  + body
                  + " ORDER BY "
                  + column
                  + order
                  + " LIMIT 2 OFFSET "
                  + random.nextInt(2);
          case 7 -> column + body + " UNION SELECT b FROM t1 WHERE c = " + pick(outer);
          default -> value(own, visible, 0) + body;
        };
    return "(SELECT " + query + ")";
  }

  private String aggregate(List<String> own) {
    return pick(List.of(
            "count(*)", "count(%s)", "count(DISTINCT %s)", "sum(%s)", "min(%s)", "max(%s + 1)"))
        .formatted(pick(own));
  }

  private String number() {
    return Integer.toString(random.nextInt(5));
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
