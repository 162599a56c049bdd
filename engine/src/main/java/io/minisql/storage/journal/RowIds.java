package io.minisql.storage.journal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ascending row ids of a segment's rows. */
public final class RowIds {
  private static final int WORD_BITS = 5;

  private final long first;
  private final int count;
  private final long @Nullable [] listed;
  // A word for each 32 ids: a bit for each that is here, and above those the position of the first.
  private final long @Nullable [] ranks;

  private RowIds(long first, int count, long @Nullable [] listed) {
    this.first = first;
    this.count = count;
    this.listed = listed;
    this.ranks = listed == null ? null : ranksOf(listed);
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

  public long get(int position) {
    return listed == null ? first + position : listed[position];
  }

  /** Where an id is, or a negative number. */
  public int positionOf(long id) {
    if (listed == null) {
      return id >= first && id - first < count ? (int) (id - first) : -1;
    }
    long offset = id - first;
    if (ranks == null) {
      return Arrays.binarySearch(listed, id);
    } else if (offset < 0 || offset >> WORD_BITS >= ranks.length) {
      return -1;
    }
    long word = ranks[(int) (offset >> WORD_BITS)];
    int bit = 1 << (int) offset;
    return ((int) word & bit) == 0
        ? -1
        : (int) (word >>> Integer.SIZE) + Integer.bitCount((int) word & (bit - 1));
  }

  /** Null where the ids are so far apart that this would be larger than their list. */
  private static long @Nullable [] ranksOf(long[] ids) {
    long words = ((ids[ids.length - 1] - ids[0]) >> WORD_BITS) + 1;
    if (words > ids.length) {
      return null;
    }
    long[] ranks = new long[(int) words];
    for (int position = 0; position < ids.length; position++) {
      long offset = ids[position] - ids[0];
      int index = (int) (offset >> WORD_BITS);
      if (ranks[index] == 0) {
        ranks[index] = (long) position << Integer.SIZE;
      }
      ranks[index] |= 1L << (offset % Integer.SIZE);
    }
    return ranks;
  }
}
