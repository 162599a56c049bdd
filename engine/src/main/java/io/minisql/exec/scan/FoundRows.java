package io.minisql.exec.scan;

import io.minisql.source.Segment;
import io.minisql.source.SegmentReader;
import io.minisql.source.Split;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** The ids that indexes have found so far. */
final class FoundRows {
  private static final int SEGMENT_ROWS = 4096;

  private long[] ids = new long[16];
  private int count;

  void add(long rowId) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count);
    }
    ids[count++] = rowId;
  }

  int count() {
    return count;
  }

  /** Each row once, in the table's order, so that the result is the same as that of a scan. */
  Split asSplit(StoreStatement statement, Table table, List<Integer> columns) {
    Arrays.sort(ids, 0, count);
    int distinct = 0;
    for (int index = 0; index < count; index++) {
      if (distinct == 0 || ids[index] != ids[distinct - 1]) {
        ids[distinct++] = ids[index];
      }
    }
    count = distinct;
    Iterator<Segment> segments =
        new Iterator<>() {
          private int start;

          @Override
          public boolean hasNext() {
            return start < count;
          }

          @Override
          public Segment next() {
            long[] some = Arrays.copyOfRange(ids, start, Math.min(count, start + SEGMENT_ROWS));
            start += some.length;
            return fetch(statement, table, some, some.length, columns);
          }
        };
    return () -> SegmentReader.of(segments);
  }

  /** A segment that has only these of the table's columns, among which the row ids count last. */
  static Segment fetch(
      StoreStatement statement, Table table, long[] rowIds, int count, List<Integer> columns) {
    int[] wanted = new int[columns.size()];
    Arrays.setAll(wanted, columns::get);
    Batch rows = statement.fetch(table, rowIds, count, wanted);
    Vector[] vectors = new Vector[table.schema().size() + 1];
    for (int index = 0; index < wanted.length; index++) {
      vectors[wanted[index]] = rows.column(index);
    }
    return Segment.of(count, vectors);
  }
}
