package io.minisql.source;

/**
 * A table's data, wherever it lies. Two sources that are equal read the same data. Making one reads
 * nothing.
 */
public interface TableSource {
  /** What plans call it, such as a path. */
  String name();

  /** Fixes the table's contents. The engine asks once a statement, through the context. */
  TableSnapshot snapshot(StatementContext context);

  /** Whether rows may keep arriving without end. */
  default boolean isStreaming() {
    return false;
  }

  /** Forgets whatever is remembered about the data. */
  default void refresh() {}
}
