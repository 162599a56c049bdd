package io.minisql.storage;

/** What a transaction sees of others. */
public enum Isolation {
  /** Each statement sees what was committed when it began. */
  READ_COMMITTED,
  /** Every statement sees what was committed when the first began. */
  REPEATABLE_READ,
  /** Likewise, and a writer commits only if no table that it read has changed since. */
  SERIALIZABLE
}
