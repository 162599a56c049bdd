package io.minisql.exec.hash;

import io.minisql.type.Hashing;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;

/** Passes the keys of a set and about 1% of others. A key's three bits lie in one word. */
final class BloomFilter implements KeyFilter {
  private static final int KEYS_PER_WORD = 4;

  private final long[] words;
  private final Bounds bounds;

  BloomFilter(LongVector keys) {
    words = new long[Integer.highestOneBit(keys.size() / KEYS_PER_WORD + 64) * 2];
    bounds = keys.bounds();
    for (int row = 0; row < keys.size(); row++) {
      if (!keys.isNull(row)) {
        long hash = Hashing.mix(keys.getLong(row));
        words[(int) (hash >>> 32) & (words.length - 1)] |=
            1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
      }
    }
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  @Override
  public int select(long[] keys, Selection rows, int[] passed) {
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      long hash = Hashing.mix(keys[i]);
      long word = words[(int) (hash >>> 32) & (words.length - 1)];
      passed[count] = rows.row(i);
      count += (int) (word >>> hash & word >>> (hash >>> 6) & word >>> (hash >>> 12)) & 1;
    }
    return count;
  }
}
