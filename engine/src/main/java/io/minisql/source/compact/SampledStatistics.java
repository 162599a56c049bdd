package io.minisql.source.compact;

import io.minisql.source.ColumnStatistics;
import io.minisql.source.Segment;
import io.minisql.source.TableStatistics;
import io.minisql.type.Schema;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The statistics of a finished table, with a copy of some of its rows. */
final class SampledStatistics implements TableStatistics {
  private static final int SAMPLE_ROWS = 1024;

  /** Fixed, so that the same table always gets the same plans. */
  private static final long SEED = 1;

  private final long rowCount;
  private final List<ColumnStatistics> columns;
  private final List<Vector> samples = new ArrayList<>();

  SampledStatistics(Schema schema, List<Segment> segments, List<ColumnProfile> profiles) {
    this.rowCount = segments.stream().mapToLong(Segment::rowCount).sum();
    this.columns = profiles.stream().map(ColumnProfile::statistics).toList();
    long[] rows = chooseRows(rowCount);
    for (int column = 0; column < schema.size(); column++) {
      VectorBuilder sample = new VectorBuilder(schema.field(column).type(), rows.length);
      long start = 0;
      for (Segment segment : segments) {
        while (sample.size() < rows.length && rows[sample.size()] < start + segment.rowCount()) {
          sample.append(segment.column(column), (int) (rows[sample.size()] - start));
        }
        start += segment.rowCount();
      }
      samples.add(PlainEncoder.trimmed(sample.build()));
    }
  }

  /** One random row from each of equal stretches, which suits sorted and periodic data alike. */
  private static long[] chooseRows(long rowCount) {
    SplittableRandom random = new SplittableRandom(SEED);
    long[] rows = new long[(int) Math.min(rowCount, SAMPLE_ROWS)];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = random.nextLong(rowCount * i / rows.length, rowCount * (i + 1) / rows.length);
    }
    return rows;
  }

  @Override
  public long rowCount() {
    return rowCount;
  }

  @Override
  public ColumnStatistics column(int column) {
    return columns.get(column);
  }

  @Override
  public Vector sample(int column) {
    return samples.get(column);
  }
}
