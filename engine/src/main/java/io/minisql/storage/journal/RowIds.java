package io.minisql.storage.journal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ascending row ids of a segment's rows. */
public final class RowIds {
  private static final int GUESSES = 4;

  private final long first;
  private final int count;
  private final long @Nullable [] listed;

  private RowIds(long first, int count, long @Nullable [] listed) {
    this.first = first;
    this.count = count;
    this.listed = listed;
  }

  public static RowIds range(long first, int count) {
    return new RowIds(first, count, null);
  }

  /** At least one id, in ascending order. The array is kept. */
  public static RowIds of(long[] ids) {
    boolean consecutive = ids[ids.length - 1] - ids[0] == ids.length - 1;
    return new RowIds(ids[0], ids.length, consecutive ? null : ids);
  }

  public long first() {
    return first;
  }

  public long last() {
    return get(count - 1);
  }

  public int count() {
    return count;
  }

  public boolean isRange() {
    return listed == null;
  }

  public long get(int position) {
    return listed == null ? first + position : listed[position];
  }

  /** Where an id is, or a negative number. */
  public int positionOf(long id) {
    if (listed == null) {
      return id >= first && id - first < count ? (int) (id - first) : -1;
    }
    // Ids are spread about evenly, so a few guesses touch less memory than halving does.
    double density = count / (double) (listed[count - 1] - first + 1);
    int low = 0;
    int high = count - 1;
    long at = (long) ((id - first) * density);
    for (int guess = 0; guess < GUESSES && low <= high; guess++) {
      int position = (int) Math.max(low, Math.min(high, at));
      long gap = id - listed[position];
      if (gap == 0) {
        return position;
      }
      low = (int) (gap > 0 ? position + 1 : Math.max(low, position + gap));
      high = (int) (gap < 0 ? position - 1 : Math.min(high, position + gap));
      at = position + (long) (gap * density);
    }
    return low > high ? -1 : Arrays.binarySearch(listed, low, high + 1, id);
  }
}
