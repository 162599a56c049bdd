package io.minisql.exec.hash;

import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import org.jspecify.annotations.Nullable;

/** An exact set of keys that lie close together: one bit for each value in their range. */
public final class KeyBitmap implements KeyFilter {
  private static final int BITS_PER_KEY = 128;
  private static final int BITS_PER_KEY_WHILE_SMALL = 1 << 14;
  private static final int SMALL_BITS = 1 << 23;

  private final Bounds bounds;
  private final long min;
  // The last word stays zero, and stands for every key outside the range.
  private final long[] words;
  private int size;

  private KeyBitmap(Bounds bounds) {
    this.bounds = bounds;
    this.min = bounds.min();
    this.words = new long[(int) ((bounds.max() - min) >>> 6) + 2];
  }

  /** The set of a vector's values, or null if a hash table would serve them better. */
  public static @Nullable KeyBitmap ofIfDense(LongVector keys) {
    Bounds bounds = keys.exactBounds();
    long count = keys.size();
    long allowed = count * BITS_PER_KEY + Math.min(SMALL_BITS, count * BITS_PER_KEY_WHILE_SMALL);
    if (Long.compareUnsigned(bounds.max() - bounds.min(), Math.min(allowed, Integer.MAX_VALUE))
        > 0) {
      return null;
    }
    KeyBitmap bitmap = new KeyBitmap(bounds);
    bitmap.addAll(keys);
    return bitmap;
  }

  private void addAll(LongVector keys) {
    for (int row = 0; row < keys.size(); row++) {
      if (!keys.isNull(row)) {
        long offset = keys.getLong(row) - min;
        words[(int) (offset >>> 6)] |= 1L << offset;
      }
    }
    for (long word : words) {
      size += Long.bitCount(word);
    }
  }

  /** The number of different keys. */
  public int size() {
    return size;
  }

  public long retainedBytes() {
    return (long) words.length * Long.BYTES;
  }

  /** 1 for a key of the set, else 0. */
  public int bit(long key) {
    long offset = key - min;
    return (int) (words[wordIndex(offset)] >>> offset) & 1;
  }

  /** For each word, the number of keys before it: what {@link #rank} needs. */
  public int[] wordRanks() {
    int[] ranks = new int[words.length];
    for (int i = 1; i < ranks.length; i++) {
      ranks[i] = ranks[i - 1] + Long.bitCount(words[i - 1]);
    }
    return ranks;
  }

  /** How many keys of the set are less than this one, or -1 if it is not in the set. */
  public int rank(long key, int[] wordRanks) {
    long offset = key - min;
    int index = wordIndex(offset);
    long word = words[index];
    int rank = wordRanks[index] + Long.bitCount(word & ((1L << offset) - 1));
    return rank | (((int) (word >>> offset) & 1) - 1);
  }

  /** The lesser of the offset's word and the last one, without a branch. */
  private int wordIndex(long offset) {
    long beyondLast = (offset >>> 6) - (words.length - 1);
    return (int) (beyondLast & (beyondLast >> 63)) + words.length - 1;
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  @Override
  public boolean passesAll(Bounds values) {
    return size - 1 == bounds.max() - min && bounds.covers(values);
  }

  @Override
  public int select(long[] keys, Selection rows, int[] passed) {
    int[] positions = rows.positions();
    return positions == null
        ? selectRange(keys, rows.start(), rows.count(), passed)
        : selectPositions(keys, positions, rows.count(), passed);
  }

  private int selectRange(long[] keys, int start, int length, int[] passed) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      passed[count] = start + i;
      count += bit(keys[i]);
    }
    return count;
  }

  private int selectPositions(long[] keys, int[] positions, int length, int[] passed) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      passed[count] = positions[i];
      count += bit(keys[i]);
    }
    return count;
  }
}
