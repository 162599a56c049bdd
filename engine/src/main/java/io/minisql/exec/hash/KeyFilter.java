package io.minisql.exec.hash;

import io.minisql.memory.Reservation;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;

/** A set of long keys, or a superset of it, that a scan tests rows against. It is immutable. */
public interface KeyFilter {
  /** A bitmap of this size stays in the processor's cache, and is quicker than any hash. */
  int CACHED_BITS = 1 << 23;

  /** Limits of the keys, by which whole segments are skipped. */
  Bounds bounds();

  /** Whether a NULL must pass. Otherwise it may or may not. */
  default boolean passesNull() {
    return false;
  }

  /** Whether every value within these limits passes, so that testing them is idle. */
  default boolean passesAll(Bounds values) {
    return false;
  }

  /** Writes the selected rows whose key passes, and gives their number. */
  int select(LongVector column, Selection rows, long[] scratch, int[] passed);

  /** The quickest filter for the values of a vector. */
  static KeyFilter of(LongVector keys, Reservation memory) {
    KeyBitmap bitmap = KeyBitmap.ofIfDense(keys, CACHED_BITS);
    memory.grow(bitmap != null ? bitmap.retainedBytes() : 4L * keys.size());
    return bitmap != null ? bitmap : new BloomFilter(keys);
  }
}
