package io.minisql.storage;

/** A point between two statements of a transaction, to which it can be rolled back. */
public final class Savepoint {
  final Transaction transaction;
  final int command;

  Savepoint(Transaction transaction, int command) {
    this.transaction = transaction;
    this.command = command;
  }
}
