package io.minisql.storage;

import io.minisql.storage.index.EntryCursor;
import io.minisql.storage.index.Key;
import io.minisql.storage.rows.Author;
import io.minisql.storage.rows.Block;
import io.minisql.storage.rows.RowStore;
import io.minisql.storage.rows.Visibility;

/**
 * Looks keys up for constraints, which go by the latest rows and not by a snapshot. Each answer is
 * {@link #ABSENT}, a row's id, or the negative mark of a transaction on whose end it depends.
 * Callers hold the latch.
 */
final class LatestRows {
  static final long ABSENT = 0;

  private LatestRows() {}

  /** Whether a row counts for a transaction. */
  static long state(Author asker, RowStore rows, long rowId) {
    Block block = rows.blockNear(rowId);
    int position = block == null ? -1 : block.positionOf(rowId);
    if (block == null || position < 0) {
      return ABSENT;
    }
    long deleted = block.deleted().get(position);
    if (deleted != 0) {
      return deleted > 0 || asker.owns(deleted) ? ABSENT : deleted;
    }
    long created = block.created().get(position);
    return created < 0 && !asker.owns(created) ? created : rowId;
  }

  /** A row with this whole key, other than the one given. */
  static long holder(Author asker, Index index, Key key, long except) {
    if (key.hasNull() || !index.entries.mayHold(key)) {
      return ABSENT;
    }
    EntryCursor versions = index.entries.versions(key);
    for (long rowId = versions.next(); rowId != EntryCursor.END; rowId = versions.next()) {
      long state = rowId == except ? ABSENT : state(asker, index.table().rows, rowId);
      if (state != ABSENT) {
        return state;
      }
    }
    return ABSENT;
  }

  /** Whether a snapshot shows a row with this whole key that a later commit has deleted. */
  static boolean wentSince(Visibility snapshot, Index index, Key key) {
    if (key.hasNull() || !index.entries.mayHold(key)) {
      return false;
    }
    RowStore rows = index.table().rows;
    EntryCursor versions = index.entries.versions(key);
    for (long rowId = versions.next(); rowId != EntryCursor.END; rowId = versions.next()) {
      if (rows.isVisible(rowId, snapshot)) {
        Block block = rows.blockOf(rowId);
        return block.deleted().get(block.positionOf(rowId)) > 0;
      }
    }
    return false;
  }

  /** The parent with this key. Another's update that leaves the key alone is no reason to wait. */
  static long parent(Author asker, Index index, Key key) {
    long answer = ABSENT;
    EntryCursor versions = index.entries.versions(key);
    for (long rowId = versions.next(); rowId != EntryCursor.END; rowId = versions.next()) {
      long state = state(asker, index.table().rows, rowId);
      if (state > 0 || (state < 0 && keepsKey(index, key, rowId))) {
        return rowId;
      }
      answer = Math.min(answer, state);
    }
    return answer;
  }

  /** Whether a committed row has the key in every version that its updater might end with. */
  private static boolean keepsKey(Index index, Key key, long firstVersion) {
    RowStore rows = index.table().rows;
    for (long rowId = firstVersion; rowId > 0; ) {
      Block block = rows.blockOf(rowId);
      int position = block.positionOf(rowId);
      if ((rowId == firstVersion && block.created().get(position) < 0)
          || !index.entries.keyAt(block, position).sameAs(key)) {
        return false;
      }
      if (block.deleted().get(position) == 0) {
        return true;
      }
      rowId = rows.claims().get(rowId);
    }
    return false;
  }
}
