package io.minisql.storage;

import io.minisql.source.Segment;
import io.minisql.storage.definition.Definition;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.RowIds;
import io.minisql.storage.journal.StoreImage;
import io.minisql.storage.journal.TableImage;
import io.minisql.storage.journal.TablePart;
import io.minisql.storage.rows.Author;
import io.minisql.storage.rows.Block;
import io.minisql.storage.rows.SealedBlock;
import io.minisql.storage.rows.Visibility;
import io.minisql.vector.Selection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** A snapshot of everything, held open for a checkpoint. */
final class Image implements StoreImage {
  private final Store store;
  private final Snapshots.Snapshot snapshot;
  private final List<Change.Count> counts;
  private final AtomicBoolean closed = new AtomicBoolean();

  Image(Store store) {
    this.store = store;
    this.snapshot = store.snapshots.take();
    this.counts = snapshot.catalog.durableCounters().stream().map(Sequence::count).toList();
  }

  @Override
  public List<Definition> definitions() {
    return snapshot.catalog.definitions();
  }

  @Override
  public List<Change.Count> counts() {
    return counts;
  }

  @Override
  public List<TableImage> tables() {
    Visibility visibility = new Visibility(snapshot.time, new Author(), 0);
    List<TableImage> tables = new ArrayList<>();
    for (Table table : snapshot.catalog.tables()) {
      List<TablePart> parts = new ArrayList<>();
      for (Block block : table.rows.blocks()) {
        Part part = Part.of(block, visibility);
        // A block that began after the snapshot, or has nothing left, is of no use.
        if (part.deleted.cardinality() < part.rowIds.count()) {
          parts.add(part);
        }
      }
      tables.add(new TableImage(table.definition(), parts));
    }
    return tables;
  }

  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      store.release(snapshot);
    }
  }

  private record Part(Block block, Segment segment, RowIds rowIds, BitSet deleted)
      implements TablePart {
    static Part of(Block block, Visibility visibility) {
      Segment segment = block.segment();
      int size = segment.rowCount();
      Selection live = visibility.select(block, 0, size);
      BitSet deleted = new BitSet();
      if (live.count() < size) {
        deleted.set(0, size);
        for (int index = 0; index < live.count(); index++) {
          deleted.clear(live.row(index));
        }
      }
      RowIds ids = block instanceof SealedBlock ? block.ids() : RowIds.range(block.firstId(), size);
      return new Part(block, segment, ids, deleted);
    }

    @Override
    public boolean sealed() {
      return block instanceof SealedBlock;
    }

    @Override
    public void replaceSegment(Segment equal) {
      if (block instanceof SealedBlock sealed) {
        sealed.replaceSegment(equal);
      }
    }
  }
}
