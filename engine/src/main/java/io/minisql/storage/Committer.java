package io.minisql.storage;

import io.minisql.error.SqlError;
import io.minisql.storage.journal.Journal;
import io.minisql.storage.rows.Latch;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.concurrent.locks.Condition;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Commits transactions: checks them, has the journal make them durable, and publishes them. */
final class Committer {
  private final Latch latch;
  private final Snapshots snapshots;
  private final Locks locks;
  private final Housekeeper housekeeper;
  private final @Nullable Journal journal;
  private final Condition quiet;
  // Appended to the journal and not yet published, in the journal's order.
  private final ArrayDeque<Transaction> syncing = new ArrayDeque<>();
  private int pauses;

  Committer(
      Latch latch,
      Snapshots snapshots,
      Locks locks,
      Housekeeper housekeeper,
      @Nullable Journal journal) {
    this.latch = latch;
    this.snapshots = snapshots;
    this.locks = locks;
    this.housekeeper = housekeeper;
    this.journal = journal;
    this.quiet = latch.newCondition();
  }

  boolean isDurable() {
    return journal != null;
  }

  /** If this throws, the transaction is still to be rolled back, unless it is published. */
  void commit(Transaction transaction) {
    if (journal != null) {
      Redo redo = new Redo(transaction);
      if (!redo.changes().isEmpty()) {
        commitDurably(transaction, journal.prepare(redo.changes()));
        redo.noteLogged();
        return;
      }
    }
    latch.lock();
    try {
      validate(transaction);
      publish(transaction);
    } finally {
      latch.unlock();
    }
  }

  private void commitDurably(Transaction transaction, Journal.Entry entry) {
    latch.lock();
    try {
      while (pauses > 0) {
        quiet.awaitUninterruptibly();
      }
      validate(transaction);
      entry.append();
      transaction.entry = entry;
      syncing.addLast(transaction);
    } finally {
      latch.unlock();
    }
    boolean durable = false;
    try {
      entry.awaitDurable();
      durable = true;
    } finally {
      settle(transaction, durable);
    }
  }

  /**
   * Earlier entries are durable too, and must show first; so whoever wakes first publishes them.
   */
  private void settle(Transaction transaction, boolean durable) {
    latch.lock();
    try {
      while (durable && !transaction.published) {
        Transaction earliest = syncing.removeFirst();
        if (!Objects.requireNonNull(earliest.entry).hasFailed()) {
          publish(earliest);
        }
      }
      if (!durable) {
        syncing.remove(transaction);
      }
      if (pauses > 0 && syncing.isEmpty()) {
        quiet.signalAll();
      }
    } finally {
      latch.unlock();
    }
  }

  /** A serializable writer takes its place in the order here, so its reads must still hold. */
  private void validate(Transaction transaction) {
    Snapshots.Snapshot snapshot = transaction.snapshot;
    if (transaction.isolation() != Isolation.SERIALIZABLE
        || snapshot == null
        || !transaction.hasChanges()) {
      return;
    }
    for (Table read : transaction.tablesRead()) {
      long id = read.definition().id();
      if (read.rows.lastChange() > snapshot.time
          || snapshot.catalog.table(id) != snapshots.catalog().table(id)
          || syncing.stream().anyMatch(other -> other.changes(id))) {
        throw SqlError.WRITE_CONFLICT.with(read.name());
      }
    }
  }

  private void publish(Transaction transaction) {
    long first = snapshots.time() + 1;
    long last = first + transaction.command;
    StoreCatalog catalog = snapshots.catalog().with(transaction.durableEdits());
    transaction.author.commitAt(first);
    transaction.log().commit(transaction.author, last);
    snapshots.publish(last, catalog);
    transaction.published = true;
    transaction.releaseSnapshot();
    locks.releaseAll(transaction);
    housekeeper.adopt(transaction.log());
  }

  /** Runs an action while no commit is between the journal and its readers. */
  <T> T betweenCommits(Supplier<T> action) {
    latch.lock();
    pauses++;
    try {
      while (!syncing.isEmpty()) {
        quiet.awaitUninterruptibly();
      }
      return action.get();
    } finally {
      pauses--;
      quiet.signalAll();
      latch.unlock();
    }
  }
}
