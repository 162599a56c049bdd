package io.minisql.storage.disk.folder;

import io.minisql.format.parquet.write.Compression;
import io.minisql.format.parquet.write.ParquetOutput;
import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.disk.io.NewFile;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a segment as a Parquet file of one row group. */
public final class SegmentWriter {
  /** Longer bounds are left out, so that long values do not swell the manifest. */
  private static final int MAX_BOUND_BYTES = 128;

  private SegmentWriter() {}

  /** Writes and syncs the rows of the segment that are selected, of which there is at least one. */
  public static SegmentFile write(
      DatabaseFolder folder, TableDefinition table, Segment segment, Selection rows)
      throws IOException {
    List<DataType> types = table.types();
    List<Field> fields =
        table.columns().stream()
            .map(column -> new Field(column.name(), StoredColumns.storedType(column.type())))
            .toList();
    IntFunction<Vector> columns =
        column -> {
          Vector values = new Batch(new Vector[] {segment.column(column)}, rows).gather(0);
          return StoredColumns.toStored(values, types.get(column));
        };
    String name = folder.newSegmentName(table.name().name());
    try (NewFile file = new NewFile(folder.disk(), folder.file(name))) {
      ParquetOutput output = new ParquetOutput(file, new Schema(fields), Compression.SNAPPY);
      output.append(output.encode(rows.count(), columns));
      output.finish();
      file.finish();
      List<ColumnSummary> summaries =
          IntStream.range(0, types.size())
              .mapToObj(column -> shortened(segment.summary(column)))
              .toList();
      return new SegmentFile(name, file.length(), file.checksum(), rows.count(), summaries);
    }
  }

  private static ColumnSummary shortened(ColumnSummary summary) {
    return new ColumnSummary(
        ifShort(summary.min()),
        ifShort(summary.max()),
        summary.mayHaveNulls(),
        summary.mayHaveValues());
  }

  private static @Nullable Object ifShort(@Nullable Object bound) {
    return bound instanceof Bytes bytes && bytes.length() > MAX_BOUND_BYTES ? null : bound;
  }
}
