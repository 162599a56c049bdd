package io.minisql.benchmark.data;

import io.minisql.benchmark.answer.Order;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the 103 TPC-DS query files, read from Spark's tests jar. */
public record TpcdsQuery(int number, String variant) implements SuiteQuery {
  /** What makes DuckDB divide integers and sort NULLs as minisql does. */
  public static final List<String> DUCKDB_SETTINGS =
      List.of(
          "SET integer_division = true",
          "SET default_null_order = 'nulls_first_on_asc_last_on_desc'");

  private static final Set<Integer> IN_TWO_PARTS = Set.of(14, 23, 24, 39);
  private static final Pattern LAST_ORDER_BY =
      Pattern.compile(".*order by (.*?)(?: limit (\\d+))?");
  private static final Pattern COMMA_OUTSIDE_PARENTHESES = Pattern.compile(",(?![^(]*\\))");

  public static List<TpcdsQuery> all() {
    return IntStream.rangeClosed(1, 99)
        .boxed()
        .flatMap(
            number ->
                (IN_TWO_PARTS.contains(number) ? Stream.of("a", "b") : Stream.of(""))
                    .map(variant -> new TpcdsQuery(number, variant)))
        .toList();
  }

  /** The text as shipped. */
  @Override
  public String sql() {
    return Sql.resource(TpcdsQuery.class, "/tpcds/q" + number + variant + ".sql");
  }

  /** Without backticks, and with the name "at" quoted. */
  @Override
  public String portableSql() {
    return sql().replace('`', '"').replaceAll("\\bat\\b", "\"at\"");
  }

  @Override
  public Order order() {
    String text = sql().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ").strip();
    Matcher orderBy = LAST_ORDER_BY.matcher(text);
    if (!orderBy.matches()) {
      return Order.by(List.of());
    }
    List<String> keys =
        Arrays.stream(COMMA_OUTSIDE_PARENTHESES.split(orderBy.group(1)))
            .map(key -> key.strip().replaceAll("^\\w+\\.| desc$", ""))
            .toList();
    String limit = orderBy.group(2);
    return limit == null ? Order.by(keys) : new Order(keys, Integer.parseInt(limit));
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "q%02d%s", number, variant);
  }

  @Override
  public String toString() {
    return name();
  }
}
