package io.minisql.exec.window;

import io.minisql.exec.kernel.Accumulation;
import io.minisql.exec.kernel.KernelOptions;
import io.minisql.expression.AggregateCall;
import io.minisql.function.Accumulator;
import io.minisql.function.BoundAggregate.Accumulated;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import io.minisql.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Feeds chosen rows to chosen groups of an accumulator, through the loops that GROUP BY uses. */
final class Feeder {
  private static final int PENDING_ROWS = 1024;
  private static final int MAX_BLOCK_GROUPS = 4096;
  private static final long BLOCK_BYTES = 1 << 20;

  private final Supplier<Accumulator> factory;
  private final Accumulation accumulation;
  private final Workspace workspace;
  private final DataType resultType;
  private final int[] rows = new int[PENDING_ROWS];
  private final int[] groups = new int[PENDING_ROWS];
  private int pending;
  private Accumulator accumulator;
  private long accumulatorBytes;
  private Vector[] columns = {};
  private int groupCount;

  /** The call's arguments and filter are bound to the columns that {@link #start} is given. */
  Feeder(
      AggregateCall call,
      Accumulated.Input input,
      Supplier<Accumulator> factory,
      KernelOptions options,
      Workspace workspace) {
    this.factory = factory;
    this.workspace = workspace;
    this.resultType = call.dataType();
    this.accumulator = factory.get();
    Accumulation.Feed feed =
        new Accumulation.Feed(call.inputs(), call.filter(), input, () -> accumulator);
    this.accumulation = Accumulation.of(List.of(feed), true, options).get(0);
  }

  void start(Vector[] newColumns, int newGroupCount) {
    columns = newColumns;
    groupCount = newGroupCount;
    accumulator.ensureGroups(groupCount);
  }

  void add(int row, int group) {
    rows[pending] = row;
    groups[pending++] = group;
    if (pending == PENDING_ROWS) {
      flush();
    }
  }

  /** Adds consecutive rows, one to each of the groups. */
  void addRange(int firstRow, int[] groupOfRow) {
    feed(Selection.range(firstRow, groupOfRow.length), groupOfRow);
  }

  /** Each group's result, which stays charged to the scratch memory. */
  Vector finish() {
    flush();
    Vector results = accumulator.finish(groupCount);
    accumulator = factory.get();
    accumulatorBytes = 0;
    columns = new Vector[0];
    return results;
  }

  /** Adds the rows of a frame to a group. */
  interface FrameRows {
    void add(int frame, int group);
  }

  /**
   * The result of each frame. They are finished a block at a time, and fewer where states are
   * large, since an aggregate such as the median holds all of its frame's values.
   */
  Vector ofFrames(Vector[] newColumns, int frameCount, FrameRows frames) {
    List<Vector> results = new ArrayList<>();
    int blockSize = 1;
    for (int first = 0; first < frameCount; first += groupCount) {
      start(newColumns, Math.min(blockSize, frameCount - first));
      for (int group = 0; group < groupCount; group++) {
        frames.add(first + group, group);
      }
      flush();
      long held = accumulatorBytes;
      blockSize =
          held > BLOCK_BYTES
              ? Math.max(1, blockSize / 2)
              : Math.min(MAX_BLOCK_GROUPS, blockSize * 2);
      Vector block = finish();
      workspace.scratch().grow(block.retainedBytes() - held);
      results.add(block);
    }
    return Vectors.concat(resultType, results);
  }

  private void flush() {
    if (pending > 0) {
      feed(Selection.of(rows, pending), groups);
      pending = 0;
    }
  }

  private void feed(Selection selected, int[] groupOfRow) {
    workspace.statement().throwIfStopped();
    accumulation.add(new Batch(columns, selected), groupOfRow);
    long bytes = accumulator.retainedBytes();
    workspace.scratch().grow(bytes - accumulatorBytes);
    accumulatorBytes = bytes;
  }
}
