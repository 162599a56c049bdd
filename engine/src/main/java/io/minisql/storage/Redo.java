package io.minisql.storage;

import io.minisql.storage.journal.Change;
import io.minisql.storage.rows.Block;
import io.minisql.storage.rows.BlockEncoder;
import io.minisql.storage.rows.RowStore;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** What the journal must know of a transaction: its edits, then its rows, then the counters. */
final class Redo {
  private final List<Change> changes = new ArrayList<>();
  private final IdentityHashMap<Sequence, Change.Count> counts = new IdentityHashMap<>(2);

  Redo(Transaction transaction) {
    transaction.durableEdits().forEach(edit -> changes.add(edit.toChange()));
    StoreCatalog catalog = transaction.latestCatalog();
    addRows(transaction.log(), catalog);
    // Whoever drew them, since a value may outlive a transaction that is rolled back.
    if (!changes.isEmpty() || transaction.drewValues) {
      for (Sequence counter : catalog.durableCounters()) {
        if (counter.isAheadOfLog()) {
          counts.put(counter, counter.count());
        }
      }
      changes.addAll(counts.values());
    }
  }

  List<Change> changes() {
    return changes;
  }

  void noteLogged() {
    counts.forEach((counter, count) -> counter.logged(count.issued()));
  }

  private void addRows(WriteLog log, StoreCatalog catalog) {
    Map<RowStore, TableChanges> byTable = new LinkedHashMap<>();
    for (int entry = 0; entry < log.size(); entry++) {
      Table table = log.table(entry);
      Table current = catalog.table(table.definition().id());
      if (current == null || current.rows != table.rows || table.isTemporary()) {
        continue;
      }
      TableChanges rows = byTable.computeIfAbsent(table.rows, unused -> new TableChanges(table));
      if (log.kind(entry) == WriteLog.INSERT) {
        rows.insert(log.rowId(entry), log.detail(entry));
      } else if (log.kind(entry) == WriteLog.DELETE) {
        rows.deleted.add(log.rowId(entry));
      }
    }
    byTable.values().forEach(TableChanges::finish);
  }

  /** Joins a table's inserts into runs, and gathers its deletes. */
  private final class TableChanges {
    final Table table;
    final LongStream.Builder deleted = LongStream.builder();
    long runStart;
    long runEnd;

    TableChanges(Table table) {
      this.table = table;
    }

    void insert(long first, long count) {
      if (first != runEnd) {
        endRun();
        runStart = first;
      }
      runEnd = first + count;
    }

    private void endRun() {
      List<DataType> types = table.rows.types();
      while (runStart < runEnd) {
        Block block = table.rows.blockOf(runStart);
        int position = block.positionOf(runStart);
        int count = (int) Math.min(block.size() - position, runEnd - runStart);
        Batch rows =
            BlockEncoder.batchOf(block.segment(), types.size(), Selection.range(position, count));
        changes.add(new Change.Insert(table.definition().storageId(), types, runStart, rows));
        runStart += count;
      }
    }

    void finish() {
      endRun();
      long[] rowIds = deleted.build().toArray();
      if (rowIds.length > 0) {
        changes.add(new Change.Delete(table.definition().storageId(), rowIds));
      }
    }
  }
}
