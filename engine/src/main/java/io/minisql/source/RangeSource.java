package io.minisql.source;

import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Evenly spaced integers, made as they are read. */
public record RangeSource(String column, long first, long step, long count)
    implements TableSource, TableSnapshot, TableStatistics {
  /** A longer range has several segments in each split, so that the list of splits stays short. */
  private static final int MAX_SPLITS = 1 << 14;

  @Override
  public String name() {
    return "range(" + count + " from " + first + (step == 1 ? ")" : " by " + step + ")");
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    return this;
  }

  @Override
  public Schema schema() {
    return new Schema(List.of(new Field(column, DataType.BIGINT, false)));
  }

  @Override
  public Object version() {
    return this;
  }

  @Override
  public TableStatistics statistics() {
    return this;
  }

  @Override
  public long rowCount() {
    return count;
  }

  @Override
  public ColumnStatistics column(int position) {
    Bounds bounds = bounds(0, Math.max(1, count));
    return new ColumnStatistics(bounds.min(), bounds.max(), count, 0);
  }

  @Override
  public List<Split> splits(ScanRequest request) {
    long splitRows = Math.max(Segment.TARGET_ROWS, count / MAX_SPLITS);
    List<Split> splits = new ArrayList<>();
    for (long from = 0; from < count; from += Math.min(splitRows, count - from)) {
      long start = from;
      long end = from + Math.min(splitRows, count - from);
      splits.add(() -> reader(start, end));
    }
    return splits;
  }

  private SegmentReader reader(long start, long end) {
    AtomicLong next = new AtomicLong(start);
    return () -> {
      int rows = (int) Math.min(Part.ROWS, end - next.get());
      return rows == 0 ? null : new Part(this, next.getAndAdd(rows), rows);
    };
  }

  /** The product may wrap around, but the sum is right, since every value fits. */
  private long value(long row) {
    return first + row * step;
  }

  private Bounds bounds(long from, long rows) {
    long start = value(from);
    long end = value(from + rows - 1);
    return new Bounds(Math.min(start, end), Math.max(start, end));
  }

  private record Part(RangeSource range, long from, int rowCount) implements Segment {
    /** Few enough to stay in the processor's cache until they are used. */
    static final int ROWS = 1 << 14;

    @Override
    public Vector column(int column) {
      Bounds bounds = range.bounds(from, rowCount);
      long value = range.value(from);
      long step = range.step;
      if (bounds.magnitudeBits() < Integer.SIZE) {
        int[] values = new int[rowCount];
        for (int row = 0; row < values.length; row++, value += step) {
          values[row] = (int) value;
        }
        return new LongVector(values, rowCount, null, bounds);
      }
      long[] values = new long[rowCount];
      for (int row = 0; row < values.length; row++, value += step) {
        values[row] = value;
      }
      return new LongVector(values, rowCount, null, bounds);
    }

    @Override
    public ColumnSummary summary(int column) {
      Bounds bounds = range.bounds(from, rowCount);
      return new ColumnSummary(bounds.min(), bounds.max(), false, true);
    }
  }
}
