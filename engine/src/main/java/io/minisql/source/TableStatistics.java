package io.minisql.source;

import io.minisql.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Estimates about a table. Each is worked out when it is first asked for, and must be cheap. */
@FunctionalInterface
public interface TableStatistics {
  TableStatistics UNKNOWN = () -> 1_000_000;

  long rowCount();

  default ColumnStatistics column(int column) {
    return ColumnStatistics.UNKNOWN;
  }

  /** A column's values in a thousand or so rows, the same rows for every column; or null. */
  default @Nullable Vector sample(int column) {
    return null;
  }

  /** The lists of columns, by position, in which no two rows have the same values. */
  default List<List<Integer>> uniqueKeys() {
    return List.of();
  }
}
