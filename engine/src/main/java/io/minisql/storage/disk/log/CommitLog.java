package io.minisql.storage.disk.log;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.storage.disk.io.DiskErrors;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import java.io.Closeable;
import java.io.IOException;
import java.io.SyncFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Makes commits durable in groups. A committer that finds the log idle writes all that are queued
 * as one frame, and then wakes their threads and the first of those that have come since.
 */
public final class CommitLog implements Closeable {
  private List<Commit> queue = new ArrayList<>();
  private boolean writing;

  // Used by the thread that writes, or under this object's monitor while none does.
  private LogFile file;
  private long nextFrame;

  private volatile long bytesWritten;
  private volatile @Nullable String refusal;

  public CommitLog(LogFile file, long nextFrame) {
    this.file = file;
    this.nextFrame = nextFrame;
  }

  /** An entry that the calling thread will append and wait for. */
  public Journal.Entry entry(List<Change> changes) {
    requireWritable();
    return new Commit(changes);
  }

  /** The size of all frames that this object has written. */
  public long bytesWritten() {
    return bytesWritten;
  }

  public synchronized long nextFrame() {
    return nextFrame;
  }

  /** Sends later frames to another file, and gives the old one. No commit may be under way. */
  public synchronized LogFile switchTo(LogFile next) {
    if (writing) {
      throw new IllegalStateException("a commit is being written");
    }
    LogFile old = file;
    file = next;
    return old;
  }

  /** After a failed sync nobody knows what the disk holds, and a second one could hide that. */
  public void refuseWrites(IOException failure) {
    refusal = "an earlier sync failed (" + DiskErrors.reason(failure) + ")";
  }

  public boolean isWritable() {
    return refusal == null;
  }

  public void requireWritable() {
    String reason = refusal;
    if (reason != null) {
      throw SqlError.DATABASE_READ_ONLY
          .with(file.path().getParent(), reason)
          .hint("Close every connection and open it again; no acknowledged commit is lost.");
    }
  }

  /** Waits for the commits under way, and refuses later ones. */
  @Override
  public void close() throws IOException {
    refusal = "it has been closed";
    Commit last = new Commit(List.of());
    last.append();
    last.awaitTurn();
    file.close();
  }

  private synchronized @Nullable List<Commit> takeGroup(Commit member) {
    if (writing || member.done) {
      return null;
    }
    writing = true;
    List<Commit> group = queue;
    queue = new ArrayList<>();
    return group;
  }

  private void writeGroup(List<Commit> group) {
    MiniSqlException failure = null;
    try {
      requireWritable();
      writeFrame(group);
    } catch (RuntimeException | Error thrown) {
      failure = MiniSqlException.from(thrown);
    }
    Commit next;
    synchronized (this) {
      for (Commit commit : group) {
        commit.failure = failure;
        commit.done = true;
      }
      writing = false;
      next = queue.isEmpty() ? null : queue.get(0);
    }
    // The next writer comes last, so that the others have a chance to join its frame.
    group.forEach(Commit::wake);
    if (next != null) {
      next.wake();
    }
  }

  private void writeFrame(List<Commit> group) {
    boolean durable = false;
    try {
      List<Change> changes = new ArrayList<>();
      group.forEach(commit -> changes.addAll(commit.changes));
      bytesWritten = bytesWritten() + file.append(nextFrame, changes);
      nextFrame++;
      durable = true;
    } catch (IOException failure) {
      if (failure instanceof SyncFailedException) {
        refuseWrites(failure);
      }
      throw DiskErrors.writing(file.path(), failure);
    } finally {
      if (!durable) {
        dropUnfinishedFrame();
      }
    }
  }

  /** Its commits are rolled back, so a later opening must not find them. */
  private void dropUnfinishedFrame() {
    try {
      file.dropUnfinished();
    } catch (IOException failure) {
      refuseWrites(failure);
    }
  }

  private final class Commit implements Journal.Entry {
    private final List<Change> changes;
    private final Thread thread = Thread.currentThread();
    private @Nullable MiniSqlException failure;
    private volatile boolean done;

    Commit(List<Change> changes) {
      this.changes = changes;
    }

    @Override
    public void append() {
      synchronized (CommitLog.this) {
        queue.add(this);
      }
    }

    @Override
    public void awaitDurable() {
      awaitTurn();
      if (failure != null) {
        throw failure;
      }
    }

    @Override
    public boolean hasFailed() {
      return done && failure != null;
    }

    /** An interrupt is only passed on: the commit may already be on its way to the disk. */
    private void awaitTurn() {
      boolean interrupted = false;
      while (!done) {
        List<Commit> group = takeGroup(this);
        if (group != null) {
          writeGroup(group);
        } else if (!done) {
          LockSupport.park(this);
          interrupted |= Thread.interrupted();
        }
      }
      if (interrupted) {
        thread.interrupt();
      }
    }

    private void wake() {
      if (thread != Thread.currentThread()) {
        LockSupport.unpark(thread);
      }
    }
  }
}
