package io.minisql.storage.disk.folder;

import io.minisql.source.ColumnSummary;
import io.minisql.storage.disk.codec.Decoder;
import io.minisql.storage.disk.codec.Encoder;
import java.util.List;

/**
 * What the manifest says of a Parquet file that holds one segment.
 *
 * @param checksum the CRC-32C of the whole file. Parquet's own leave headers and footer uncovered
 */
public record SegmentFile(
    String name, long length, int checksum, int rowCount, List<ColumnSummary> summaries) {
  void put(Encoder out) {
    out.putText(name).putLong(length).putLong(checksum).putLong(rowCount);
    out.putList(
        summaries,
        summary ->
            out.putValue(summary.min())
                .putValue(summary.max())
                .putBoolean(summary.mayHaveNulls())
                .putBoolean(summary.mayHaveValues()));
  }

  static SegmentFile get(Decoder in) {
    return new SegmentFile(
        in.getText(),
        in.getLong(),
        in.getInt(),
        in.getInt(),
        in.getList(
            () ->
                new ColumnSummary(in.getValue(), in.getValue(), in.getBoolean(), in.getBoolean())));
  }
}
