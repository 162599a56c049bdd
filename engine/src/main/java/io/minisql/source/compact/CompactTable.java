package io.minisql.source.compact;

import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.Split;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableStatistics;
import io.minisql.type.Schema;
import java.util.List;

/**
 * The segments of a table in memory. It never changes, so it is its own snapshot.
 *
 * <p>Its statistics refer to no segment: a plan that keeps them does not keep the rows alive.
 */
public final class CompactTable implements TableSnapshot {
  private final Schema schema;
  private final List<Segment> segments;
  private final List<Split> splits;
  private final TableStatistics statistics;
  private final long retainedBytes;
  private final Object version = new Object();

  CompactTable(
      Schema schema, List<Segment> segments, TableStatistics statistics, long retainedBytes) {
    this.schema = schema;
    this.segments = List.copyOf(segments);
    this.splits = segments.stream().map(Split::of).toList();
    this.statistics = statistics;
    this.retainedBytes = retainedBytes;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  public List<Segment> segments() {
    return segments;
  }

  /** The heap it holds, with each shared dictionary counted once. */
  public long retainedBytes() {
    return retainedBytes;
  }

  @Override
  public Object version() {
    return version;
  }

  @Override
  public TableStatistics statistics() {
    return statistics;
  }

  @Override
  public List<Split> splits(ScanRequest request) {
    return splits;
  }
}
