package io.minisql.storage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who holds a table or a name, together or alone. Guarded by the latch. */
final class ObjectLock {
  /** The name that it stands for; null for a table's. */
  final CatalogEdit.@Nullable Key name;

  final List<Transaction> holders = new ArrayList<>(2);

  /** Those who wait to hold it alone. Newcomers queue behind them, or they might wait for ever. */
  final List<Transaction> queued = new ArrayList<>(0);

  boolean exclusive;

  ObjectLock(CatalogEdit.@Nullable Key name) {
    this.name = name;
  }

  boolean isFreeToShare() {
    return !exclusive && queued.isEmpty();
  }

  /** Whom a transaction would have to wait for. */
  List<Transaction> blockers(Transaction asker, boolean alone) {
    List<Transaction> blockers = new ArrayList<>();
    if (alone || exclusive) {
      blockers.addAll(holders);
    }
    if (!alone) {
      blockers.addAll(queued);
    }
    blockers.remove(asker);
    return blockers;
  }
}
