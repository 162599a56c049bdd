package io.minisql.benchmark.answer;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How far a query fixes the order of its rows.
 *
 * @param keys the terms of its ORDER BY, in lower case: labels, positions or other expressions
 * @param limit its LIMIT, which may cut through rows that tie
 */
public record Order(List<String> keys, int limit) {
  public static Order by(List<String> keys) {
    return new Order(keys, Integer.MAX_VALUE);
  }

  /** The columns that must agree row by row. Ties in a key that is no column cannot be seen. */
  int[] columnsAmong(List<String> labels) {
    boolean visible = keys.stream().allMatch(key -> labels.contains(key) || key.matches("\\d+"));
    return IntStream.range(0, labels.size())
        .filter(i -> !visible || keys.contains(labels.get(i)) || keys.contains("" + (i + 1)))
        .toArray();
  }
}
