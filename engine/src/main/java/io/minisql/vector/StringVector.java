package io.minisql.vector;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import org.jspecify.annotations.Nullable;

/** Strings or binary values, plain or dictionary-coded. */
public abstract sealed class StringVector extends Vector permits BytesVector, DictionaryVector {
  StringVector(int size, boolean @Nullable [] nulls) {
    super(size, nulls);
  }

  /** The value of a row that is not NULL. */
  public abstract Bytes getBytes(int row);

  @Override
  final Object box(int row, DataType type) {
    return getBytes(row);
  }
}
