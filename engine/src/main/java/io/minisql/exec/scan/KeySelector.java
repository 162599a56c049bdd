package io.minisql.exec.scan;

import io.minisql.exec.hash.KeyFilter;
import io.minisql.exec.kernel.Columns;
import io.minisql.exec.kernel.Selector;
import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.type.Values;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import java.math.BigDecimal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Applies a {@link RuntimeFilter} to one column of a scan. */
final class KeySelector implements Selector {
  private final int ordinal;
  private final Supplier<@Nullable KeyFilter> source;
  private long[] keys = {};

  KeySelector(int ordinal, Supplier<@Nullable KeyFilter> source) {
    this.ordinal = ordinal;
    this.source = source;
  }

  boolean mayMatch(Segment segment) {
    KeyFilter filter = source.get();
    if (filter == null) {
      return true;
    }
    ColumnSummary summary = segment.summary(ordinal);
    if (filter.passesNull() && summary.mayHaveNulls()) {
      return true;
    }
    return summary.mayHaveValues()
        && asLong(summary.min(), Long.MIN_VALUE) <= filter.bounds().max()
        && asLong(summary.max(), Long.MAX_VALUE) >= filter.bounds().min();
  }

  private static long asLong(@Nullable Object end, long unknown) {
    return end == null || (end instanceof BigDecimal number && !Values.fitsLong(number))
        ? unknown
        : Values.toLong(end);
  }

  @Override
  public int select(Columns columns, Selection rows, int[] passed) {
    KeyFilter filter = source.get();
    if (filter == null
        || !(columns.get(ordinal) instanceof LongVector column)
        || filter.passesAll(column.bounds())) {
      return rows.count();
    }
    if (keys.length < rows.count()) {
      keys = new long[rows.count()];
    }
    return filter.select(column, rows, keys, passed);
  }
}
