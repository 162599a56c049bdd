package io.minisql.conformance.generator;

import java.util.List;
import java.util.stream.Stream;

/**
 * What an expression may use.
 *
 * @param own the columns of its own query, or after grouping its keys and aggregates
 * @param outer the columns of the queries around it
 * @param depth how many more levels of subqueries it may have
 */
record Scope(List<Node> own, List<Node> outer, int depth) {
  List<Node> visible() {
    return concat(own, outer);
  }

  Scope flat() {
    return new Scope(own, outer, 0);
  }

  /** An aggregate of outer columns alone would belong to the outer query. */
  Scope ownOnly() {
    return new Scope(own, List.of(), 0);
  }

  static List<Node> concat(List<Node> first, List<Node> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
