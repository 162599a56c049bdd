package io.minisql.exec.window;

import io.minisql.exec.RowBuffer;
import io.minisql.exec.aggregate.GroupTable;
import io.minisql.expression.AggregateCall;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;

/** Numbers the different values that a DISTINCT aggregate's arguments take in a chunk. */
final class DistinctValues {
  private final int[] numberOfRow;
  // For each value, one more than the last frame that had it.
  private final int[] lastFrame;

  DistinctValues(AggregateCall call, Chunk chunk) {
    Workspace workspace = chunk.workspace();
    // With the filter as a part of the value, a row that fails it never stands for one that passes.
    Vector[] columns = Feeders.arguments(call, chunk::values);
    GroupTable table =
        new GroupTable(
            RowBuffer.typesOf(call.children()).subList(0, columns.length), workspace.scratch());
    this.numberOfRow = new int[chunk.size()];
    workspace
        .numbering(Batch.dense(chunk.size(), columns), table, numberOfRow)
        .forEachRemaining(Runnable::run);
    this.lastFrame = new int[table.size()];
  }

  int rowCount() {
    return numberOfRow.length;
  }

  /**
   * Whether this is the first row asked about that gives the frame its value. Frames come in order.
   */
  boolean isNewTo(int frame, int row) {
    boolean isNew = lastFrame[numberOfRow[row]] != frame + 1;
    lastFrame[numberOfRow[row]] = frame + 1;
    return isNew;
  }

  /** Lists the rows by value, and gives each value's run in that list. */
  Runs cluster(int[] rows) {
    return Runs.cluster(numberOfRow, lastFrame.length, rows);
  }
}
