package io.minisql.exec.task;

import io.minisql.error.MiniSqlException;
import io.minisql.source.StatementContext;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Runs one lane on the pool, in slices, so that queries take turns. */
final class Task implements Runnable {
  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  private final Lanes lanes;
  private final Lane lane;
  private final StatementContext statement;
  private final Runnable onFinish;
  private final AtomicBoolean parked = new AtomicBoolean();
  private volatile boolean cancelled;
  private @Nullable Operator operator;

  Task(Lanes lanes, int index, StatementContext statement, Runnable onFinish) {
    this.lanes = lanes;
    this.lane = new Lane(index);
    this.statement = statement;
    this.onFinish = onFinish;
  }

  void start() {
    WorkerPool.submit(this);
  }

  /** The task closes its own lane, since only it knows that no step is under way. */
  void cancel() {
    cancelled = true;
    wake();
  }

  private void wake() {
    if (parked.compareAndSet(true, false)) {
      start();
    }
  }

  @Override
  public void run() {
    try {
      if (runSlice()) {
        lane.close();
      }
    } catch (Throwable failure) {
      statement.stop(MiniSqlException.from(failure));
      lane.close();
    }
  }

  /** Gives whether the lane has ended; if not, the task will be run again. */
  private boolean runSlice() {
    long sliceEnd = System.nanoTime() + SLICE_NANOS;
    while (!cancelled && !statement.stopped().isDone()) {
      if (operator == null) {
        operator = lanes.open(lane);
      }
      if (operator.next() == null) {
        lane.close();
        onFinish.run();
        return true;
      }
      CompletableFuture<?> blocker = lane.takeBlocker();
      if (blocker != null && !blocker.isDone()) {
        park(blocker);
        return false;
      }
      if (System.nanoTime() - sliceEnd > 0 && WorkerPool.hasWaitingTasks()) {
        start();
        return false;
      }
    }
    return true;
  }

  private void park(CompletableFuture<?> blocker) {
    parked.set(true);
    CompletableFuture<?> unused = blocker.whenComplete((result, failure) -> wake());
    if (cancelled) {
      wake();
    }
  }
}
