package io.minisql.exec.hash;

import io.minisql.memory.Reservation;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;

/** A set of long keys, or a superset of it, that a scan tests rows against. It is immutable. */
public interface KeyFilter {
  /** Limits of the keys, by which whole segments are skipped. */
  Bounds bounds();

  /** Whether a NULL passes. */
  default boolean passesNull() {
    return false;
  }

  /** Whether every value within these limits passes, so that testing them is idle. */
  default boolean passesAll(Bounds values) {
    return false;
  }

  /**
   * Writes the selected rows whose key passes, and gives their number. NULL slots count as keys.
   */
  int select(long[] keys, Selection rows, int[] passed);

  /** The smallest good filter for the values of a vector. */
  static KeyFilter of(LongVector keys, Reservation memory) {
    KeyBitmap bitmap = KeyBitmap.ofIfDense(keys);
    memory.grow(bitmap != null ? bitmap.retainedBytes() : 4L * keys.size());
    return bitmap != null ? bitmap : new BloomFilter(keys);
  }
}
