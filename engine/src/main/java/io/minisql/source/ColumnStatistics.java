package io.minisql.source;

import org.jspecify.annotations.Nullable;

/**
 * Estimates about one column.
 *
 * @param min the least value, boxed, or null if unknown
 * @param max the greatest value, likewise
 * @param distinctCount how many different values it has, or -1 if unknown
 */
public record ColumnStatistics(
    @Nullable Object min, @Nullable Object max, long distinctCount, double nullFraction) {
  public static final ColumnStatistics UNKNOWN = new ColumnStatistics(null, null, -1, 0);
}
