package io.minisql.exec.task;

import io.minisql.vector.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the operators of one lane share. One thread uses it at a time. */
public final class Lane implements AutoCloseable {
  private final int index;
  private final Deque<Runnable> cleanups = new ArrayDeque<>();
  private int morsel;
  private @Nullable CompletableFuture<?> blocker;

  public Lane(int index) {
    this.index = index;
  }

  public int index() {
    return index;
  }

  /** The place in the input of the rows now passing. It never goes down. */
  public int morsel() {
    return morsel;
  }

  public void startMorsel(int number) {
    morsel = number;
  }

  /** Asks not to be run until the event. The operator then returns the empty batch it is given. */
  public Batch parkUntil(CompletableFuture<?> event) {
    blocker = event;
    return Batch.EMPTY;
  }

  /** Takes the event that the last step asked to wait for, if any. */
  public @Nullable CompletableFuture<?> takeBlocker() {
    CompletableFuture<?> event = blocker;
    blocker = null;
    return event;
  }

  /** Waits for whatever a lane that runs inside this one waits for. */
  public void followBlocker(Lane inner) {
    blocker = inner.takeBlocker();
  }

  /** Runs the action when the lane finishes, fails or is cancelled. */
  public void onClose(Runnable cleanup) {
    cleanups.push(cleanup);
  }

  @Override
  public void close() {
    while (!cleanups.isEmpty()) {
      cleanups.pop().run();
    }
  }
}
