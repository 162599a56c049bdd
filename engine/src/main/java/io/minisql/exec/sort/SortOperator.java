package io.minisql.exec.sort;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.Slices;
import io.minisql.exec.hash.KeyRange;
import io.minisql.exec.task.Operator;
import io.minisql.expression.SortOrder;
import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One lane of a sort. With a limit, it prunes its rows now and then and turns later ones away. */
final class SortOperator implements Operator {
  private static final int MIN_ROWS_BETWEEN_PRUNING = 1024;

  /** The input's columns have these types, and end with the sort keys. */
  record Job(RowOrder order, List<DataType> types, long kept, Consumer<KeyRange> onBound) {}

  private final Operator input;
  private final Job job;
  private final RowOrder order;
  private final Reservation memory;
  private final ExecutionContext context;
  private final RowBuffer buffer;
  private @Nullable Batch lastKept;
  private @Nullable Operator output;

  SortOperator(Operator input, Job job, Reservation memory, ExecutionContext context) {
    this.input = input;
    this.job = job;
    this.order = job.order;
    this.memory = memory;
    this.context = context;
    this.buffer = new RowBuffer(job.types, memory);
  }

  @Override
  public @Nullable Batch next() {
    if (output != null) {
      return output.next();
    }
    Batch batch = job.kept == 0 ? null : input.next();
    if (batch == null) {
      output = new Slices(order.withoutKeys(sorted()), context.batchRows());
      return Batch.EMPTY;
    }
    Batch wanted = lastKept == null || batch.isEmpty() ? batch : before(lastKept, batch);
    if (!wanted.isEmpty()) {
      buffer.add(wanted, 0);
      if (buffer.rowCount() - job.kept >= Math.max(job.kept, MIN_ROWS_BETWEEN_PRUNING)) {
        prune();
      }
    }
    return Batch.EMPTY;
  }

  private Batch sorted() {
    Batch all = RowSorter.sort(buffer.drain(), order, memory, context.statement());
    return all.slice(0, (int) Math.min(job.kept, all.rowCount()));
  }

  private void prune() {
    Batch kept = sorted();
    memory.resize(0);
    buffer.add(kept, 0);
    Batch copy = buffer.batches().get(0);
    int last = copy.rowCount() - 1;
    lastKept = copy.slice(last, last + 1);
    SortOrder first = order.key(0);
    if (order.column(copy, 0) instanceof LongVector key && !key.isNull(last)) {
      long end = key.getLong(last);
      Bounds bounds =
          first.ascending() ? new Bounds(Long.MIN_VALUE, end) : new Bounds(end, Long.MAX_VALUE);
      job.onBound.accept(new KeyRange(bounds, first.nullsFirst()));
    }
  }

  private Batch before(Batch limit, Batch batch) {
    int limitRow = limit.rows().row(0);
    int[] passed = new int[batch.rowCount()];
    int count = 0;
    for (int i = 0; i < passed.length; i++) {
      int row = batch.rows().row(i);
      if (order.compare(batch, row, limit, limitRow, 0) < 0) {
        passed[count++] = row;
      }
    }
    return batch.with(Selection.of(passed, count));
  }
}
