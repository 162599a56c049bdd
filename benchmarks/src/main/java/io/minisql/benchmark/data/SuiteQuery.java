package io.minisql.benchmark.data;

import io.minisql.benchmark.answer.Order;

/** A query of a published suite. */
public interface SuiteQuery {
  String name();

  String sql();

  /** The text as DuckDB can read it too. */
  default String portableSql() {
    return sql();
  }

  Order order();
}
