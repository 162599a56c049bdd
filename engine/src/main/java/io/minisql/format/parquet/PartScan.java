package io.minisql.format.parquet;

import io.minisql.format.ColumnCache;
import io.minisql.format.ConstantVectors;
import io.minisql.format.Widening;
import io.minisql.format.parquet.column.ChunkReading;
import io.minisql.format.parquet.column.ColumnCursor;
import io.minisql.format.parquet.metadata.ColumnChunk;
import io.minisql.memory.Reservation;
import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.source.SegmentReader;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One scan of one row group: how it is cut into splits, and what those share. */
final class PartScan {
  /** A page that two splits share is decompressed by both, so a split spans several. */
  private static final int MIN_PAGES_PER_SPLIT = 4;

  private final ParquetTable table;
  private final TablePart part;
  private final ColumnCache cache;
  private final StatementContext context;
  private final Map<Integer, ChunkReading> readings = new HashMap<>();

  PartScan(ParquetTable table, TablePart part, ColumnCache cache, StatementContext context) {
    this.table = table;
    this.part = part;
    this.cache = cache;
    this.context = context;
  }

  void addSplits(List<Integer> columns, List<Split> splits) {
    long splitRows = splitRows(columns);
    for (long first = 0; first < part.rowCount(); first += splitRows) {
      int from = (int) first;
      int to = (int) Math.min(part.rowCount(), first + splitRows);
      splits.add(() -> new Reader(from, to));
    }
  }

  /** A column of the one segment that starts at a row. */
  Vector readSegment(int firstRow, int column) {
    int rowCount = Math.min(part.segmentRows(), part.rowCount() - firstRow);
    try (Reader reader = new Reader(firstRow, firstRow + rowCount)) {
      return reader.read(column, firstRow, rowCount);
    }
  }

  private long splitRows(List<Integer> columns) {
    long segmentRows = part.segmentRows();
    long pageRows = 1;
    if (segmentRows < part.rowCount()) {
      context.throwIfStopped();
      for (int column : columns) {
        ColumnChunk chunk = part.chunk(column);
        if (chunk != null) {
          pageRows = Math.max(pageRows, part.rowCount() / reading(column, chunk).pageCount());
        }
      }
    }
    return (pageRows * MIN_PAGES_PER_SPLIT + segmentRows - 1) / segmentRows * segmentRows;
  }

  private synchronized ChunkReading reading(int column, ColumnChunk chunk) {
    return readings.computeIfAbsent(
        column, key -> new ChunkReading(chunk, table.dictionary(column), context.memory()));
  }

  /** Reads the segments of one split. */
  private final class Reader implements SegmentReader {
    private final int endRow;
    private final boolean hasSeveralSegments;
    private final Map<Integer, ColumnCursor> cursors = new HashMap<>();

    /** Covers what has been decoded for the current segment. */
    private final Reservation memory = context.memory().newReservation();

    private int nextRow;

    Reader(int firstRow, int endRow) {
      this.nextRow = firstRow;
      this.endRow = endRow;
      this.hasSeveralSegments = endRow - firstRow > part.segmentRows();
    }

    @Override
    public @Nullable Segment next() {
      memory.resize(0);
      if (nextRow == endRow) {
        close();
        return null;
      }
      int firstRow = nextRow;
      int rowCount = Math.min(part.segmentRows(), endRow - firstRow);
      nextRow += rowCount;
      return new Segment() {
        @Override
        public int rowCount() {
          return rowCount;
        }

        @Override
        public Vector column(int column) {
          return read(column, firstRow, rowCount);
        }

        @Override
        public ColumnSummary summary(int column) {
          return part.summary(column, table.type(column), true);
        }
      };
    }

    @Override
    public void close() {
      cursors.values().forEach(ColumnCursor::close);
      cursors.clear();
      memory.close();
    }

    Vector read(int column, int firstRow, int rowCount) {
      DataType type = table.type(column);
      ColumnChunk chunk = part.chunk(column);
      if (chunk == null) {
        table.requireReadable(column);
        return ConstantVectors.of(part.constant(column), type, rowCount);
      }
      Vector stored =
          cache.get(
              part.version(),
              part.positionInFile(column),
              part.firstRow() + firstRow,
              rowCount,
              () -> decode(column, chunk, firstRow, rowCount));
      try {
        return Widening.vector(stored, chunk.column().type(), type);
      } catch (ArithmeticException inexact) {
        throw chunk.unsupported(
            "has a value that " + type + ", its type in other files, cannot hold");
      }
    }

    private Vector decode(int column, ColumnChunk chunk, int firstRow, int rowCount) {
      context.throwIfStopped();
      // Out of the map while it works, so that a cursor which has failed is never used again.
      ColumnCursor cursor = cursors.remove(column);
      if (cursor == null) {
        cursor = new ColumnCursor(reading(column, chunk), hasSeveralSegments);
      }
      Vector values = cursor.read(firstRow, rowCount);
      cursors.put(column, cursor);
      memory.grow(values.retainedBytes());
      return values;
    }
  }
}
