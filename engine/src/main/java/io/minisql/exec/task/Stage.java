package io.minisql.exec.task;

import io.minisql.source.StatementContext;
import io.minisql.vector.Batch;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work that must finish before some lanes can go on, such as a join's build side.
 *
 * <p>The first lane to ask starts it and runs the stage's first lane inside its own steps. A stage
 * of one lane thus needs no other thread.
 */
public final class Stage {
  private final Lanes lanes;
  private final StatementContext statement;
  private final Runnable finish;
  private final AtomicReference<@Nullable Lane> host = new AtomicReference<>();
  private final AtomicInteger running;
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();
  private final Lane hostedLane = new Lane(0);
  private @Nullable Operator hosted;

  /** The lanes' operators yield no rows. The last to end runs {@code finish}. */
  public Stage(Lanes lanes, StatementContext statement, Runnable finish) {
    this.lanes = lanes;
    this.statement = statement;
    this.finish = finish;
    this.running = new AtomicInteger(lanes.count());
  }

  /** Starts lanes on the pool, to run until they end or their owner closes. */
  static void startTasks(
      Lanes lanes, int from, Lane owner, StatementContext statement, Runnable onFinish) {
    for (int index = from; index < lanes.count(); index++) {
      Task task = new Task(lanes, index, statement, onFinish);
      owner.onClose(task::cancel);
      task.start();
    }
  }

  /** The operator that helps or waits for this stage, and then is the one that comes after it. */
  public Operator then(Lane waiter, Supplier<Operator> after) {
    return new Operator() {
      private @Nullable Operator next;

      @Override
      public @Nullable Batch next() {
        if (next == null && advance(waiter)) {
          next = after.get();
        }
        return next == null ? Batch.EMPTY : next.next();
      }
    };
  }

  /** Gives whether the stage is done. If not, the waiting lane must return an empty batch. */
  private boolean advance(Lane waiter) {
    if (done.isDone()) {
      return true;
    }
    if (host.get() == null && host.compareAndSet(null, waiter)) {
      startTasks(lanes, 1, waiter, statement, this::laneFinished);
      waiter.onClose(hostedLane::close);
      hosted = lanes.open(hostedLane);
    }
    if (host.get() != waiter || hosted == null) {
      waiter.parkUntil(done);
    } else if (hosted.next() != null) {
      waiter.followBlocker(hostedLane);
    } else {
      hosted = null;
      hostedLane.close();
      laneFinished();
    }
    return false;
  }

  private void laneFinished() {
    if (running.decrementAndGet() == 0) {
      finish.run();
      done.complete(true);
    }
  }
}
