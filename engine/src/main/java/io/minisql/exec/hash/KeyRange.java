package io.minisql.exec.hash;

import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;

/** Passes the keys between two ends, both included. */
public record KeyRange(Bounds bounds, boolean passesNull) implements KeyFilter {
  @Override
  public boolean passesAll(Bounds values) {
    return bounds.covers(values);
  }

  @Override
  public int select(LongVector column, Selection rows, long[] scratch, int[] passed) {
    column.read(rows, scratch);
    long min = bounds.min();
    long max = bounds.max();
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.row(i);
      if (column.isNull(row) ? passesNull : scratch[i] >= min && scratch[i] <= max) {
        passed[count++] = row;
      }
    }
    return count;
  }
}
