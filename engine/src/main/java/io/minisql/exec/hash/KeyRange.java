package io.minisql.exec.hash;

import io.minisql.vector.Bounds;
import io.minisql.vector.Selection;

/** Passes the keys between two ends, both included. */
public record KeyRange(Bounds bounds, boolean passesNull) implements KeyFilter {
  @Override
  public boolean passesAll(Bounds values) {
    return bounds.covers(values);
  }

  @Override
  public int select(long[] keys, Selection rows, int[] passed) {
    long min = bounds.min();
    long max = bounds.max();
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      if (keys[i] >= min && keys[i] <= max) {
        passed[count++] = rows.row(i);
      }
    }
    return count;
  }
}
