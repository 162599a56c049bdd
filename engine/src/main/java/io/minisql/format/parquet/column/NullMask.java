package io.minisql.format.parquet.column;

import io.minisql.format.parquet.encoding.RleDecoder;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Which rows of a vector are NULL. Pages store only the other rows' values, which it spreads out. */
final class NullMask {
  private final int size;
  private final Scratch scratch;
  private boolean @Nullable [] nulls;
  private int position;
  private int nullCount;

  NullMask(int size, Scratch scratch) {
    this.size = size;
    this.scratch = scratch;
  }

  /** Reads the next rows' definition levels, and returns how many of those rows have a value. */
  int read(RleDecoder levels, int rows) {
    int before = nullCount;
    int end = position + rows;
    position += levels.skipRepeats(1, rows);
    while (position < end) {
      if (nulls == null) {
        nulls = new boolean[size];
      }
      int count = Math.min(Scratch.BATCH, end - position);
      levels.read(scratch.codes, count);
      nullCount += mark(scratch.codes, count, nulls, position);
      position += count;
      position += levels.skipRepeats(1, end - position);
    }
    return rows - (nullCount - before);
  }

  /** Null when no row is NULL. */
  boolean @Nullable [] toArray() {
    return nullCount == 0 ? null : nulls;
  }

  /**
   * Moves the values at the start of an array to their rows. A NULL's slot repeats a neighbour, so
   * it is within the bounds and a valid code.
   *
   * @param first 1 for the offsets of strings, which follow a leading zero; else 0
   */
  void spread(Object array, int first) {
    boolean[] marks = toArray();
    if (marks == null) {
      return;
    }
    Object moved = Array.newInstance(array.getClass().componentType(), Scratch.BATCH);
    int[] sources = scratch.codes;
    int last = size - nullCount - 1 + first;
    // Backwards, so that no value is overwritten before it has moved.
    for (int to = size; to > 0; to -= Scratch.BATCH) {
      int from = Math.max(0, to - Scratch.BATCH);
      last = findSources(marks, from, to, last, sources);
      Lookups.gather(array, sources, to - from, moved, 0);
      System.arraycopy(moved, 0, array, from + first, to - from);
    }
  }

  private static int mark(int[] levels, int count, boolean[] nulls, int offset) {
    int present = 0;
    for (int i = 0; i < count; i++) {
      nulls[offset + i] = levels[i] == 0;
      present += levels[i];
    }
    return count - present;
  }

  private static int findSources(boolean[] nulls, int from, int to, int last, int[] sources) {
    int source = last;
    for (int row = to - 1; row >= from; row--) {
      sources[row - from] = Math.max(0, source);
      source -= nulls[row] ? 0 : 1;
    }
    return source;
  }
}
