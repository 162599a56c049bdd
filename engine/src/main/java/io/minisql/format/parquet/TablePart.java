package io.minisql.format.parquet;

import io.minisql.format.FileVersion;
import io.minisql.format.Widening;
import io.minisql.format.parquet.metadata.ColumnChunk;
import io.minisql.format.parquet.metadata.Footer;
import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.type.DataType;
import org.jspecify.annotations.Nullable;

/** A row group of a table. Columns are named by their position in the table. */
final class TablePart {
  /** A multiple of the 20,000 rows at which most writers end a page, so few pages are cut. */
  private static final int SEGMENT_ROWS = 120_000;

  /** Long values get fewer rows in a segment, to keep a vector near this size. */
  private static final long MAX_VECTOR_BYTES = 32 << 20;

  private final TableFile file;
  private final Footer.RowGroup group;
  private final int segmentRows;

  TablePart(TableFile file, Footer.RowGroup group) {
    this.file = file;
    this.group = group;
    long largest = 1;
    for (ColumnChunk chunk : group.chunks()) {
      largest = Math.max(largest, chunk == null ? 0 : chunk.uncompressedBytes());
    }
    int rows = group.rowCount();
    long fitting = Math.max(64, rows * MAX_VECTOR_BYTES / largest);
    segmentRows = (int) Math.min(fitting, rows <= Segment.TARGET_ROWS ? rows : SEGMENT_ROWS);
  }

  FileVersion version() {
    return file.version();
  }

  /** The number in the file of its first row. */
  long firstRow() {
    return group.firstRow();
  }

  int rowCount() {
    return group.rowCount();
  }

  /**
   * The rows in each segment but the last. No query changes it, so all find the same in the cache.
   */
  int segmentRows() {
    return segmentRows;
  }

  int positionInFile(int column) {
    return file.positions()[column];
  }

  /** Null if the file does not store the column, which then has the value {@link #constant}. */
  @Nullable ColumnChunk chunk(int column) {
    int position = positionInFile(column);
    return position == TableFile.NOT_STORED ? null : group.chunks()[position];
  }

  @Nullable Object constant(int column) {
    return file.constants()[column];
  }

  /**
   * What the footer says of a column, in the table's type.
   *
   * @param certain false to have bounds that may leave NaN out
   */
  ColumnSummary summary(int column, DataType type, boolean certain) {
    if (positionInFile(column) == TableFile.NOT_STORED) {
      Object value = constant(column);
      return new ColumnSummary(value, value, value == null, value != null);
    }
    ColumnChunk chunk = chunk(column);
    if (chunk == null) {
      return ColumnSummary.UNKNOWN;
    }
    ColumnSummary stored = certain ? chunk.statistics().summary() : chunk.statistics().withoutNaN();
    DataType storedType = chunk.column().type();
    if (storedType.equals(type)) {
      return stored;
    }
    try {
      return new ColumnSummary(
          Widening.value(stored.min(), storedType, type),
          Widening.value(stored.max(), storedType, type),
          stored.mayHaveNulls(),
          stored.mayHaveValues());
    } catch (ArithmeticException inexact) {
      return ColumnSummary.UNKNOWN;
    }
  }
}
