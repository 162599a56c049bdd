package io.minisql.storage;

import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import io.minisql.storage.journal.StoreImage;
import io.minisql.storage.journal.TableImage;
import io.minisql.storage.journal.TablePart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** A log and a checkpoint in memory, from which a store can be recovered. */
final class MemoryJournal implements Journal {
  final List<List<Change>> log = Collections.synchronizedList(new ArrayList<>());
  volatile Runnable whileSyncing = () -> {};
  private final List<Consumer<Recovery>> checkpoint = new ArrayList<>();

  @Override
  public Entry prepare(List<Change> changes) {
    return new Entry() {
      @Override
      public void append() {
        log.add(changes);
      }

      @Override
      public void awaitDurable() {
        whileSyncing.run();
      }
    };
  }

  void checkpoint(Store store) {
    try (StoreImage image = store.image(log::clear)) {
      checkpoint.clear();
      image.definitions().forEach(d -> checkpoint.add(r -> r.apply(new Change.Define(d))));
      image.counts().forEach(count -> checkpoint.add(r -> r.apply(count)));
      for (TableImage table : image.tables()) {
        long id = table.definition().storageId();
        for (TablePart part : table.parts()) {
          checkpoint.add(r -> r.restore(id, part.segment(), part.rowIds(), part.deleted()));
        }
      }
    }
  }

  Store recover() {
    Recovery recovery = new Recovery();
    checkpoint.forEach(step -> step.accept(recovery));
    log.forEach(changes -> changes.forEach(recovery::apply));
    return recovery.finish(this);
  }
}
