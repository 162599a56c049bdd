package io.minisql.plan;

import io.minisql.expression.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Estimates about one column of a plan's result.
 *
 * @param distinct how many different values the result has
 * @param domain how many values those are drawn from. Only a filter on this very column lowers it
 * @param min the least value as a number, or NaN if unknown
 * @param max the greatest value, likewise
 */
public record ColumnEstimate(
    double distinct, double domain, double min, double max, double nullFraction) {

  /** Follows the column down to where it is made. */
  public static ColumnEstimate of(Expression value, LogicalPlan plan) {
    return ColumnEstimates.of(value, plan);
  }

  static ColumnEstimate withValues(double count) {
    return new ColumnEstimate(Math.max(1, count), Math.max(1, count), Double.NaN, Double.NaN, 0);
  }

  /** A boxed value's place on the number line, or NaN if it has none. */
  static double position(@Nullable Object value) {
    return value instanceof Number number ? number.doubleValue() : Double.NaN;
  }

  boolean hasRange() {
    return Double.isFinite(max - min);
  }

  boolean isKeyOf(Statistics rows) {
    return domain >= 0.8 * rows.unfilteredRowCount();
  }

  /** The values that are left when rows are removed without regard to this column. */
  ColumnEstimate thinnedTo(Statistics rows) {
    double kept = rows.rowCount() / Math.max(1, rows.unfilteredRowCount());
    double copies = Math.max(1, rows.unfilteredRowCount() / domain);
    double left = Math.min(rows.rowCount(), -domain * Math.expm1(copies * Math.log1p(-kept)));
    return new ColumnEstimate(
        Math.max(1, Math.min(distinct, left)), domain, min, max, nullFraction);
  }

  /** The values that are left after a filter on this column. */
  ColumnEstimate restrictedTo(double share) {
    double values = Math.max(1, domain * share);
    return new ColumnEstimate(Math.min(distinct, values), values, min, max, 0);
  }
}
