package io.minisql.exec;

import io.minisql.exec.task.Operator;
import io.minisql.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Hands out a large batch a piece at a time. */
public final class Slices implements Operator {
  private final Batch all;
  private final int batchRows;
  private int from;

  public Slices(Batch all, int batchRows) {
    this.all = all;
    this.batchRows = batchRows;
  }

  @Override
  public @Nullable Batch next() {
    int to = (int) Math.min(all.rowCount(), (long) from + batchRows);
    Batch piece = from == to ? null : all.slice(from, to);
    from = to;
    return piece;
  }
}
