package io.minisql.source;

import org.jspecify.annotations.Nullable;

/**
 * What is certain of one column in one segment, without reading it. Segments are skipped on its
 * word.
 *
 * @param min a boxed value that no value is below in SQL order, or null if unknown
 * @param max a boxed value that no value is above, NaN included, or null if unknown
 */
public record ColumnSummary(
    @Nullable Object min, @Nullable Object max, boolean mayHaveNulls, boolean mayHaveValues) {
  public static final ColumnSummary UNKNOWN = new ColumnSummary(null, null, true, true);
}
