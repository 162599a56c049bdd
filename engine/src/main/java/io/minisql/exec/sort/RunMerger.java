package io.minisql.exec.sort;

import io.minisql.exec.task.Operator;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Yields, in order, the rows of a batch that is sorted runs end to end. */
final class RunMerger implements Operator {
  private static final class Cursor {
    int row;
    final int end;

    Cursor(int row, int end) {
      this.row = row;
      this.end = end;
    }
  }

  private final Batch values;
  private final int batchRows;
  private final PriorityQueue<Cursor> cursors;

  RunMerger(Batch runs, int[] runLengths, RowOrder order, int batchRows) {
    this.values = order.withoutKeys(runs);
    this.batchRows = Math.min(batchRows, runs.rowCount());
    this.cursors =
        new PriorityQueue<>(
            (left, right) -> {
              int result = order.compare(runs, left.row, runs, right.row, 0);
              return result != 0 ? result : Integer.compare(left.row, right.row);
            });
    int start = 0;
    for (int length : runLengths) {
      if (length > 0) {
        cursors.add(new Cursor(start, start + length));
      }
      start += length;
    }
  }

  @Override
  public @Nullable Batch next() {
    int[] rows = new int[batchRows];
    int count = 0;
    while (count < rows.length && !cursors.isEmpty()) {
      Cursor least = cursors.remove();
      rows[count++] = least.row++;
      if (least.row < least.end) {
        cursors.add(least);
      }
    }
    return count == 0 ? null : values.with(Selection.of(rows, count));
  }
}
