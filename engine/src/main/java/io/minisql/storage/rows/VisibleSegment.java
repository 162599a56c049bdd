package io.minisql.storage.rows;

import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.Arrays;

/** A block as one statement sees it. The column after the table's last holds the row ids. */
public final class VisibleSegment implements Segment {
  private final Block block;
  private final Segment values;
  private final int width;
  private final Visibility visibility;

  public VisibleSegment(Block block, int width, Visibility visibility) {
    this.block = block;
    this.values = block.segment();
    this.width = width;
    this.visibility = visibility;
  }

  @Override
  public int rowCount() {
    return values.rowCount();
  }

  @Override
  public Vector column(int column) {
    if (column < width) {
      return values.column(column);
    }
    long[] ids = new long[rowCount()];
    Arrays.setAll(ids, block.ids()::get);
    return new LongVector(ids, ids.length, null, new Bounds(ids[0], ids[ids.length - 1]));
  }

  @Override
  public ColumnSummary summary(int column) {
    return column < width ? values.summary(column) : ColumnSummary.UNKNOWN;
  }

  @Override
  public Selection liveRows(int from, int count) {
    return visibility.select(block, from, count);
  }
}
