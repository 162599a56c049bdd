package io.minisql.storage.rows;

import io.minisql.error.SqlError;
import io.minisql.source.Segment;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.RowIds;
import io.minisql.type.DataType;
import io.minisql.vector.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Rebuilds a table's rows from a checkpoint and the log after it. Ids are given out at insert and
 * logged at commit, so logged rows come in any order, and may belong inside a checkpoint's block.
 */
public final class RowReplay {
  private record Part(Segment segment, RowIds ids, BitSet deleted) {}

  private final List<Part> parts = new ArrayList<>();
  private final List<Change.Insert> inserts = new ArrayList<>();
  private final LongStream.Builder deletes = LongStream.builder();

  public void restore(Segment segment, RowIds ids, BitSet deleted) {
    parts.add(new Part(segment, ids, deleted));
  }

  public void insert(Change.Insert insert) {
    inserts.add(insert);
  }

  public void delete(long[] rowIds) {
    Arrays.stream(rowIds).forEach(deletes);
  }

  public RowStore finish(List<DataType> types) {
    RowStore rows = new RowStore(types);
    inserts.sort(Comparator.comparingLong(Change.Insert::firstRowId));
    int next = 0;
    for (Part part : parts) {
      Block block = new SealedBlock(types, part.segment, part.ids);
      part.deleted.stream().forEach(block::bury);
      int end = next;
      while (end < inserts.size() && inserts.get(end).firstRowId() <= part.ids.last()) {
        splitAfter(end++, part.ids.last());
      }
      if (end == next) {
        rows.restore(block);
      } else {
        merge(types, block, inserts.subList(next, end)).forEach(rows::restore);
      }
      next = end;
    }
    BlockEncoder rest = new BlockEncoder(types);
    inserts.subList(next, inserts.size()).forEach(insert -> append(rest, insert));
    rest.finish().forEach(rows::restore);
    deletes.build().forEach(rowId -> bury(rows, rowId));
    parts.forEach(part -> rows.skipPast(part.ids.last()));
    return rows;
  }

  /** A logged run may reach into the next segment, if compaction had joined the two meanwhile. */
  private void splitAfter(int index, long lastId) {
    Change.Insert whole = inserts.get(index);
    int count = whole.rows().rowCount();
    if (whole.firstRowId() + count - 1 > lastId) {
      int cut = (int) (lastId + 1 - whole.firstRowId());
      inserts.set(index, slice(whole, 0, cut));
      inserts.add(index + 1, slice(whole, cut, count));
    }
  }

  private static Change.Insert slice(Change.Insert whole, int from, int to) {
    return new Change.Insert(
        whole.storageId(), whole.types(), whole.firstRowId() + from, whole.rows().slice(from, to));
  }

  private static List<Block> merge(List<DataType> types, Block block, List<Change.Insert> late) {
    BlockEncoder encoder = new BlockEncoder(types);
    Selection live = Compactor.survivors(block);
    RowIds ids = block.ids();
    int from = 0;
    for (Change.Insert insert : late) {
      int to = from;
      while (to < live.count() && ids.get(live.row(to)) < insert.firstRowId()) {
        to++;
      }
      encoder.append(block, live.slice(from, to));
      append(encoder, insert);
      from = to;
    }
    encoder.append(block, live.slice(from, live.count()));
    return encoder.finish();
  }

  private static void append(BlockEncoder encoder, Change.Insert insert) {
    encoder.append(insert.rows(), index -> insert.firstRowId() + index);
  }

  private static void bury(RowStore rows, long rowId) {
    Block block = rows.blockNear(rowId);
    int position = block == null ? -1 : block.positionOf(rowId);
    if (block == null || position < 0 || block.isDead(position)) {
      throw SqlError.INTERNAL.with("the log deletes row " + rowId + ", which is not there");
    }
    rows.bury(block, position);
  }
}
