package io.minisql.exec.aggregate;

import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;

/** For one integer key that never goes down: a group is a run of equal keys, and needs no table. */
final class RunIndex implements GroupIndex {
  private final GroupKeys keys;
  private long[] values = {};
  private long last = Long.MIN_VALUE;

  RunIndex(GroupKeys keys) {
    this.keys = keys;
  }

  @Override
  public boolean assign(Batch batch, int[] groups) {
    if (!(batch.column(0) instanceof LongVector column) || column.nulls() != null) {
      return false;
    }
    int count = batch.rowCount();
    if (values.length < count) {
      values = new long[count];
    }
    column.read(batch.rows(), values);
    if (!ascends(count)) {
      return false;
    }
    long previous = last;
    int first = keys.size() == 0 ? 1 : 0;
    for (int i = 0; i < count; i++) {
      long difference = values[i] ^ previous;
      groups[i] = keys.addIf((int) ((difference | -difference) >>> 63) | first, i);
      previous = values[i];
      first = 0;
    }
    last = previous;
    return true;
  }

  private boolean ascends(int count) {
    long previous = last;
    for (int i = 0; i < count; i++) {
      if (values[i] < previous) {
        return false;
      }
      previous = values[i];
    }
    return true;
  }
}
