package io.minisql.storage;

import io.minisql.source.Segment;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.Definition;
import io.minisql.storage.definition.Identity;
import io.minisql.storage.definition.SequenceDefinition;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import io.minisql.storage.journal.RowIds;
import io.minisql.storage.rows.Latch;
import io.minisql.storage.rows.RowReplay;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rebuilds a store from a checkpoint and the changes logged after it. */
public final class Recovery {
  private final Map<CatalogEdit.Key, Definition> definitions = new LinkedHashMap<>();
  private final Map<Long, RowReplay> storages = new HashMap<>();
  private final Map<Long, Long> counts = new HashMap<>();
  private long lastId;

  /** Adds a checkpoint's segment. A table's come in row id order. */
  public void restore(long storageId, Segment segment, RowIds rowIds, BitSet deleted) {
    storage(storageId).restore(segment, rowIds, deleted);
  }

  public void apply(Change change) {
    if (change instanceof Change.Define define) {
      noteIds(define.definition());
      definitions.put(CatalogEdit.keyOf(define.definition()), define.definition());
    } else if (change instanceof Change.Drop drop) {
      definitions.remove(CatalogEdit.keyOf(drop.definition()));
    } else if (change instanceof Change.Insert insert) {
      storage(insert.storageId()).insert(insert);
    } else if (change instanceof Change.Delete delete) {
      storage(delete.storageId()).delete(delete.rowIds());
    } else if (change instanceof Change.Count count) {
      noteId(count.counterId());
      counts.merge(count.counterId(), count.issued(), Math::max);
    }
  }

  /** The store, which hands later commits to the journal. */
  public Store finish(Journal journal) {
    Latch latch = new Latch();
    List<CatalogEdit> edits = new ArrayList<>();
    for (Definition definition : definitions.values()) {
      Object object = definition;
      if (definition instanceof TableDefinition table) {
        object = new Table(table, storage(table.storageId()).finish(table.types()), null, latch);
      } else if (definition instanceof SequenceDefinition sequence) {
        object = new Sequence(sequence);
      }
      edits.add(new CatalogEdit(definition, object));
    }
    storages.clear();
    StoreCatalog catalog = StoreCatalog.initial().with(edits);
    for (Sequence counter : catalog.durableCounters()) {
      counter.resume(counts.getOrDefault(counter.definition().counterId(), 0L));
    }
    return new Store(latch, catalog, lastId, journal);
  }

  private RowReplay storage(long storageId) {
    noteId(storageId);
    return storages.computeIfAbsent(storageId, unused -> new RowReplay());
  }

  /** An id that the log still mentions must not be given out again. */
  private void noteIds(Definition definition) {
    if (definition instanceof SequenceDefinition sequence) {
      noteId(sequence.counterId());
    } else if (definition instanceof TableDefinition table) {
      noteId(table.id());
      noteId(table.storageId());
      for (ColumnDefinition column : table.columns()) {
        Identity identity = column.identity();
        noteId(identity == null ? 0 : identity.counterId());
      }
    }
  }

  private void noteId(long id) {
    lastId = Math.max(lastId, id);
  }
}
