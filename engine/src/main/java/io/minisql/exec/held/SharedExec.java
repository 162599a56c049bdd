package io.minisql.exec.held;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.UnaryExec;
import io.minisql.exec.task.Gather;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs its input once for all its copies in a plan, and keeps the rows for each to read. */
public final class SharedExec extends UnaryExec {
  private final Object key;

  public SharedExec(Object key, PhysicalPlan child) {
    super(child);
    this.key = key;
  }

  @Override
  public Partitioning outputPartitioning() {
    return Partitioning.SINGLE;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Rows rows = context.shared(key, Rows.class, () -> new Rows(context));
    return Lanes.single(
        lane ->
            new Operator() {
              private int position;

              @Override
              public @Nullable Batch next() {
                Batch batch = rows.read(position, lane);
                position += batch == null || batch.isEmpty() ? 0 : 1;
                return batch;
              }
            });
  }

  /** Whichever reader is ahead drives the input, so none depends on another that may stop early. */
  private final class Rows {
    private final Lane inner = new Lane(0);
    private final Lanes input;
    private final RowBuffer buffer;
    private final List<Batch> batches = new ArrayList<>();
    private @Nullable Operator operator;
    private @Nullable CompletableFuture<?> blocker;
    private boolean ended;

    Rows(ExecutionContext context) {
      this.input = Gather.of(child().execute(context), context.statement());
      this.buffer = new RowBuffer(RowBuffer.typesOf(output()), context.reserve(SharedExec.this));
      context.onEnd(this::end);
    }

    synchronized @Nullable Batch read(int position, Lane reader) {
      if (position < batches.size() || ended) {
        return position < batches.size() ? batches.get(position) : null;
      }
      if (blocker != null && !blocker.isDone()) {
        return reader.parkUntil(blocker);
      }
      if (operator == null) {
        operator = input.open(inner);
      }
      Batch batch = operator.next();
      blocker = inner.takeBlocker();
      if (batch == null) {
        end();
      } else if (!batch.isEmpty()) {
        batches.add(buffer.add(batch, 0));
      }
      return Batch.EMPTY;
    }

    private synchronized void end() {
      ended = true;
      inner.close();
    }
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new SharedExec(key, newChild);
  }

  @Override
  protected String details() {
    return "";
  }
}
