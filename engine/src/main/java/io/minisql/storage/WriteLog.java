package io.minisql.storage;

import io.minisql.storage.rows.Author;
import io.minisql.storage.rows.Block;
import io.minisql.storage.rows.RowStore;
import io.minisql.storage.rows.Stamps;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The rows that a transaction has touched, in order. The same log undoes its work, commits it, and
 * clears away what no reader needs any more. Callers hold the latch.
 */
final class WriteLog {
  /** Consecutive new rows; the detail is how many. */
  static final int INSERT = 0;

  /** A deleted or replaced row; the detail is the claim that it had before. */
  static final int DELETE = 1;

  static final int LOCK = 2;

  // Each entry is three words: its kind and first command, a row id, and a detail.
  private static final int WORDS = 3;
  private static final int KIND_BITS = 2;

  private Table[] tables = new Table[2];
  private long[] words = new long[2 * WORDS];
  private int size;
  private int collected;
  private long commitTime;

  void add(int kind, Table table, int command, long rowId, long detail) {
    int last = size - 1;
    if (kind == INSERT
        && last >= 0
        && tables[last] == table
        && kind(last) == INSERT
        && rowId(last) + detail(last) == rowId) {
      words[last * WORDS + 2] += detail;
      return;
    }
    words[size * WORDS] = (long) command << KIND_BITS | kind;
    words[size * WORDS + 1] = rowId;
    words[size * WORDS + 2] = detail;
    tables[size++] = table;
  }

  /** Makes room before a row is touched, so that running out of memory loses no entry. */
  void reserve(int entries) {
    if (size + entries > tables.length) {
      words = Arrays.copyOf(words, 2 * tables.length * WORDS);
      tables = Arrays.copyOf(tables, 2 * tables.length);
    }
  }

  int size() {
    return size;
  }

  int kind(int entry) {
    return (int) words[entry * WORDS] & ((1 << KIND_BITS) - 1);
  }

  Table table(int entry) {
    return tables[entry];
  }

  long rowId(int entry) {
    return words[entry * WORDS + 1];
  }

  long detail(int entry) {
    return words[entry * WORDS + 2];
  }

  long commitTime() {
    return commitTime;
  }

  boolean changes(Predicate<Table> which) {
    return IntStream.range(0, size).anyMatch(at -> kind(at) != LOCK && which.test(tables[at]));
  }

  /** Undoes the work of a command and all later ones. */
  void undoFrom(int command, Housekeeper housekeeper) {
    for (; size > 0; size--) {
      int entry = size - 1;
      if (kind(entry) == INSERT) {
        undoInserts(entry, command);
        housekeeper.review(tables[entry].rows);
      }
      if (words[entry * WORDS] >> KIND_BITS < command) {
        return;
      }
      if (kind(entry) != INSERT) {
        Block block = tables[entry].rows.blockOf(rowId(entry));
        int position = block.positionOf(rowId(entry));
        block.deleted().set(position, 0);
        tables[entry].rows.claims().set(rowId(entry), detail(entry));
      }
    }
  }

  private void undoInserts(int entry, int command) {
    for (; detail(entry) > 0; words[entry * WORDS + 2]--) {
      long rowId = rowId(entry) + detail(entry) - 1;
      Block block = tables[entry].rows.blockOf(rowId);
      int position = block.positionOf(rowId);
      if (Author.commandOf(block.created().get(position)) < command) {
        return;
      }
      bury(tables[entry], block, position, rowId);
    }
  }

  /** Turns the author's marks into times, of which the last is given. */
  void commit(Author author, long time) {
    commitTime = time;
    for (int entry = 0; entry < size; entry++) {
      RowStore rows = tables[entry].rows;
      int kind = kind(entry);
      long rowId = rowId(entry);
      if (kind != LOCK) {
        stampTimes(author, rows, kind, rowId, rowId + (kind == INSERT ? detail(entry) : 1));
        rows.changedAt(time);
      } else if (rows.claims().get(rowId) < 0) {
        rows.claims().set(rowId, 0);
      }
    }
  }

  private static void stampTimes(Author author, RowStore rows, int kind, long first, long end) {
    for (long rowId = first; rowId < end; ) {
      Block block = rows.blockOf(rowId);
      Stamps stamps = kind == INSERT ? block.created() : block.deleted();
      int position = block.positionOf(rowId);
      for (int size = block.size(); position < size && rowId < end; position++, rowId++) {
        stamps.set(position, author.timeOf(stamps.get(position)));
      }
    }
  }

  /**
   * Once every reader sees the commit: clears the new rows' stamps and buries the deleted rows.
   * Does some entries, and says whether all are done.
   */
  boolean collect(int entries, Housekeeper housekeeper) {
    for (int limit = Math.min(size, collected + entries); collected < limit; collected++) {
      Table table = tables[collected];
      int kind = kind(collected);
      long rowId = rowId(collected);
      if (kind == DELETE) {
        Block block = table.rows.blockOf(rowId);
        bury(table, block, block.positionOf(rowId), rowId);
      } else if (kind == INSERT) {
        clearCreated(table.rows, rowId, rowId + detail(collected));
      }
      housekeeper.review(table.rows);
    }
    return collected == size;
  }

  private static void clearCreated(RowStore rows, long first, long end) {
    for (long rowId = first; rowId < end; ) {
      Block block = rows.blockOf(rowId);
      int position = block.positionOf(rowId);
      for (int size = block.size(); position < size && rowId < end; position++, rowId++) {
        block.created().set(position, 0);
      }
    }
  }

  private static void bury(Table table, Block block, int position, long rowId) {
    for (Index index : table.indexArray) {
      index.entries.remove(block, position, rowId);
    }
    table.rows.claims().set(rowId, 0);
    table.rows.bury(block, position);
  }
}
