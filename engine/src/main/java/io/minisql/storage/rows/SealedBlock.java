package io.minisql.storage.rows;

import io.minisql.source.Segment;
import io.minisql.storage.journal.RowIds;
import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block whose values are final: a compact segment, or one that loads on demand. */
public final class SealedBlock extends Block {
  private final DataType[] types;
  private final RowIds ids;
  private volatile Segment segment;

  SealedBlock(List<DataType> types, Segment segment, RowIds ids) {
    super(ids.first(), ids.count());
    this.types = types.toArray(new DataType[0]);
    this.ids = ids;
    this.segment = segment;
  }

  @Override
  public int size() {
    return ids.count();
  }

  @Override
  public RowIds ids() {
    return ids;
  }

  @Override
  public int positionOf(long rowId) {
    return ids.positionOf(rowId);
  }

  @Override
  public @Nullable Object get(int position, int column) {
    return segment.column(column).get(position, types[column]);
  }

  @Override
  public Segment segment() {
    return segment;
  }

  public void replaceSegment(Segment equal) {
    segment = equal;
  }
}
