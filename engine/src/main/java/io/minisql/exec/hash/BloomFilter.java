package io.minisql.exec.hash;

import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;

/** Passes the keys of a set and about 1% of others. A key's three bits lie in one word. */
final class BloomFilter implements KeyFilter {
  private static final int KEYS_PER_WORD = 4;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final long[] words;
  private final Bounds bounds;

  BloomFilter(LongVector keys) {
    words = new long[Integer.highestOneBit(keys.size() / KEYS_PER_WORD + 256) * 2];
    bounds = keys.bounds();
    keys.forEachChunk(this::addAll);
  }

  private void addAll(long[] keys, int count) {
    for (int i = 0; i < count; i++) {
      long hash = hash(keys[i]);
      words[(int) (hash >>> 18) & (words.length - 1)] |=
          1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
    }
  }

  /** The well-mixed bits of a product are its high ones, so they are brought down. */
  private static long hash(long key) {
    return Long.reverseBytes((key ^ (key >>> 32)) * MULTIPLIER);
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  @Override
  public int select(LongVector column, Selection rows, long[] scratch, int[] passed) {
    column.read(rows, scratch);
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      long hash = hash(scratch[i]);
      long word = words[(int) (hash >>> 18) & (words.length - 1)];
      passed[count] = rows.row(i);
      count += (int) (word >>> hash & word >>> (hash >>> 6) & word >>> (hash >>> 12)) & 1;
    }
    return count;
  }
}
