package io.minisql.storage.rows;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Guards every change to a store's rows, indexes and locks. Nobody holds it while waiting. */
public final class Latch extends ReentrantLock {
  private static final long serialVersionUID = 1L;

  /** About what a parked thread needs to wake. */
  private static final long PAUSE_NANOS = 50_000;

  /** Called between the stretches of a long job, which would otherwise win the latch each time. */
  public void giveWay() {
    if (hasQueuedThreads() && !isHeldByCurrentThread()) {
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }
}
