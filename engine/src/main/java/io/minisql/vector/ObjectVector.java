package io.minisql.vector;

import io.minisql.type.DataType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Boxed values: arrays, structs, and decimals too long for a {@link LongVector}. */
public final class ObjectVector extends Vector {
  private static final int ESTIMATED_VALUE_BYTES = 96;

  private final @Nullable Object[] values;

  public ObjectVector(@Nullable Object[] values, int size, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.values = values;
  }

  /** The value of a row that is not NULL. */
  public Object getObject(int row) {
    return Objects.requireNonNull(values[row]);
  }

  @Override
  Object box(int row, DataType type) {
    return getObject(row);
  }

  @Override
  public ObjectVector gather(Selection rows) {
    @Nullable Object[] gathered = new Object[rows.count()];
    for (int i = 0; i < gathered.length; i++) {
      gathered[i] = values[rows.row(i)];
    }
    return new ObjectVector(gathered, gathered.length, gatherNulls(rows));
  }

  @Override
  public long retainedBytes() {
    return (long) size() * ESTIMATED_VALUE_BYTES;
  }
}
