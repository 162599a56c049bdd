package io.minisql.function.aggregate;

import io.minisql.type.DataType;

/** The sum of integers or decimals of any size. */
public final class ExactSum extends Totals {
  private static final long SAFE_MAGNITUDE = 1L << 62;

  ExactSum(DataType type, boolean checksResult) {
    super(type, checksResult);
  }

  @Override
  public void addLong(int group, long value) {
    long total = totals[group];
    long sum = (total == EMPTY ? 0 : total) + value;
    // A total stays in [-2^62, 2^62). From there, no long can wrap around into that range again.
    if (sum + SAFE_MAGNITUDE >= 0) {
      totals[group] = sum;
    } else {
      carry(group, value);
    }
  }
}
