package io.minisql.storage.journal;

import java.util.List;

/** Makes commits durable. A commit shows, and returns, only once its entry is. */
public interface Journal {
  /** Encodes one commit's changes. Called with no lock held; the entry may never be appended. */
  Entry prepare(List<Change> changes);

  /** One commit. If either method throws, the transaction is rolled back. */
  interface Entry {
    /** Takes the next place in the log. Every writer waits meanwhile, so it must be quick. */
    void append();

    /**
     * Returns once this entry is durable, and all before it are or have failed. No lock is held.
     */
    void awaitDurable();

    /** Whether {@link #awaitDurable} is bound to throw. A full disk fails some entries, not all. */
    default boolean hasFailed() {
      return false;
    }
  }
}
