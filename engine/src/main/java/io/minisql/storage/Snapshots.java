package io.minisql.storage;

import io.minisql.storage.rows.Author;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;

/** The clock, the committed catalog, and the moments that readers still look at. */
final class Snapshots {
  /** One commit's outcome. Its readers share it. */
  static final class Snapshot {
    private static final VarHandle READERS = readersHandle();

    final long time;
    final StoreCatalog catalog;
    // Negative once retired, after which nobody may join.
    private volatile int readers;

    Snapshot(long time, StoreCatalog catalog) {
      this.time = time;
      this.catalog = catalog;
    }

    private static VarHandle readersHandle() {
      try {
        return MethodHandles.lookup().findVarHandle(Snapshot.class, "readers", int.class);
      } catch (ReflectiveOperationException impossible) {
        throw new LinkageError("readers", impossible);
      }
    }

    /** False only for one that has been retired. */
    boolean join() {
      return (int) READERS.getAndAdd(this, 1) >= 0;
    }

    private boolean retire() {
      return readers == 0 && READERS.compareAndSet(this, 0, Integer.MIN_VALUE);
    }
  }

  private volatile Snapshot latest;
  // Earlier snapshots that had readers when last looked at, oldest first. Guarded by the latch.
  private final ArrayDeque<Snapshot> held = new ArrayDeque<>();

  Snapshots(StoreCatalog catalog) {
    latest = new Snapshot(Author.DEAD, catalog);
  }

  Snapshot take() {
    Snapshot snapshot = latest;
    while (!snapshot.join()) {
      snapshot = latest;
    }
    return snapshot;
  }

  void release(Snapshot snapshot) {
    int unused = (int) Snapshot.READERS.getAndAdd(snapshot, -1);
  }

  long time() {
    return latest.time;
  }

  StoreCatalog catalog() {
    return latest.catalog;
  }

  /** Makes a commit visible. The latch is held. */
  void publish(long time, StoreCatalog catalog) {
    Snapshot previous = latest;
    latest = new Snapshot(time, catalog);
    while (!held.isEmpty() && held.getLast().retire()) {
      held.removeLast();
    }
    if (!previous.retire()) {
      held.addLast(previous);
    }
  }

  /** The time up to which every reader, now or later, sees all commits. The latch is held. */
  long horizon() {
    while (!held.isEmpty() && held.getFirst().retire()) {
      held.removeFirst();
    }
    return held.isEmpty() ? time() : held.getFirst().time;
  }
}
