package io.minisql.storage.rows;

import io.minisql.source.ColumnStatistics;
import io.minisql.source.TableStatistics;
import io.minisql.source.compact.ColumnProfile;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's statistics, worked out a column at a time and kept until the table has drifted. */
public final class RowStatistics {
  /** A larger table is judged by this many blocks, so that planning does not load all of it. */
  private static final int MAX_BLOCKS = 128;

  private static final int SAMPLE_ROWS = 1024;

  /** Fixed, so that every column's sample holds the same rows while the table stays the same. */
  private static final long SEED = 1;

  private final RowStore rows;
  private volatile @Nullable Survey survey;

  RowStatistics(RowStore rows) {
    this.rows = rows;
  }

  /** Takes over what a bulk load found out, if it loaded about all of the table. */
  public void adopt(TableStatistics loaded) {
    if (isNear(loaded.rowCount(), rows.estimatedRows())) {
      Survey known = new Survey(rows, loaded.rowCount());
      Arrays.setAll(known.columns, loaded::column);
      Arrays.setAll(known.samples, loaded::sample);
      survey = known;
    }
  }

  /** The statistics as of now. A plan that keeps them does not keep the rows alive. */
  public TableStatistics current() {
    long now = rows.estimatedRows();
    Survey current = survey;
    if (current == null || !isNear(current.rowCount, now)) {
      current = new Survey(rows, now);
      survey = current;
    }
    return new View(now, current);
  }

  private static boolean isNear(long then, long now) {
    return 4 * Math.abs(now - then) <= then;
  }

  private record View(long rowCount, Survey survey) implements TableStatistics {
    @Override
    public ColumnStatistics column(int column) {
      return survey.column(column);
    }

    @Override
    public @Nullable Vector sample(int column) {
      return survey.sample(column);
    }
  }

  private static final class Survey {
    final WeakReference<RowStore> table;
    final long rowCount;
    final @Nullable ColumnStatistics[] columns;
    final @Nullable Vector[] samples;

    Survey(RowStore rows, long rowCount) {
      this.table = new WeakReference<>(rows);
      this.rowCount = rowCount;
      this.columns = new ColumnStatistics[rows.types().size()];
      this.samples = new Vector[columns.length];
    }

    synchronized ColumnStatistics column(int column) {
      RowStore rows = table.get();
      if (rows == null || column >= columns.length) {
        return ColumnStatistics.UNKNOWN;
      }
      ColumnStatistics known = columns[column];
      if (known == null) {
        known = profile(rows, column);
        columns[column] = known;
      }
      return known;
    }

    synchronized @Nullable Vector sample(int column) {
      RowStore rows = table.get();
      if (rows == null || column >= samples.length) {
        return null;
      }
      if (samples[column] == null) {
        samples[column] = draw(rows, column);
      }
      return samples[column];
    }

    private ColumnStatistics profile(RowStore rows, int column) {
      ColumnProfile profile = new ColumnProfile(rows.types().get(column));
      long seen = 0;
      for (Block block : someBlocks(rows)) {
        Selection live = Compactor.survivors(block);
        if (live.count() > 0) {
          profile.add(new Batch(new Vector[] {block.segment().column(column)}, live).gather(0));
          seen += live.count();
        }
      }
      ColumnStatistics found = profile.statistics();
      long distinct = found.distinctCount();
      // Values that seldom repeat in the blocks read will go on being new in the others.
      if (seen < rowCount && distinct > seen / 10) {
        distinct = (long) (distinct * (double) rowCount / (double) seen);
      }
      return new ColumnStatistics(found.min(), found.max(), distinct, found.nullFraction());
    }

    /** One random row from each of equal stretches. */
    private @Nullable Vector draw(RowStore rows, int column) {
      List<Block> blocks = someBlocks(rows);
      List<Selection> live = blocks.stream().map(Compactor::survivors).toList();
      long total = live.stream().mapToLong(Selection::count).sum();
      int size = (int) Math.min(SAMPLE_ROWS, rowCount);
      if (total == 0 || size == 0) {
        return null;
      }
      VectorBuilder sample = new VectorBuilder(rows.types().get(column), size);
      SplittableRandom random = new SplittableRandom(SEED);
      int block = 0;
      long start = 0;
      for (int index = 0; index < size; index++) {
        long low = total * index / size;
        long row = random.nextLong(low, Math.max(low + 1, total * (index + 1) / size));
        while (row >= start + live.get(block).count()) {
          start += live.get(block++).count();
        }
        sample.append(blocks.get(block).get(live.get(block).row((int) (row - start)), column));
      }
      return sample.build();
    }

    private static List<Block> someBlocks(RowStore rows) {
      List<Block> all = rows.blocks();
      if (all.size() <= MAX_BLOCKS) {
        return all;
      }
      return IntStream.range(0, MAX_BLOCKS)
          .mapToObj(index -> all.get((int) (index * (all.size() - 1L) / (MAX_BLOCKS - 1))))
          .toList();
    }
  }
}
