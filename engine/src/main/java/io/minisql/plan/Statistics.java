package io.minisql.plan;

import java.util.Locale;

/**
 * Estimates about a plan's result. They decide cost, never answers.
 *
 * @param unfilteredRowCount the rows there would be if no filter beneath removed any. A column with
 *     that many values is a key, however few of them are left
 */
public record Statistics(double rowCount, double unfilteredRowCount) {
  /** What a stream counts as, so that it is never the side held in memory. */
  public static final double STREAM_ROWS = 1e18;

  /** Keeps the products of long chains of joins finite. */
  private static final double MAX_ROWS = 1e100;

  public Statistics {
    rowCount = Math.min(rowCount, MAX_ROWS);
    unfilteredRowCount = Math.min(Math.max(rowCount, unfilteredRowCount), MAX_ROWS);
  }

  public Statistics(double rowCount) {
    this(rowCount, rowCount);
  }

  /** What is left after a filter. It is at least a row, since a zero would hide all costs above. */
  public Statistics filtered(double selectivity) {
    return new Statistics(Math.max(1, rowCount * selectivity), unfilteredRowCount);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "rows=%.0f", rowCount);
  }
}
