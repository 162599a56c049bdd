package io.minisql.storage;

import io.minisql.storage.index.EntryCursor;
import io.minisql.storage.rows.RowStore;
import io.minisql.storage.rows.Visibility;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ids of the rows that a statement sees in a stretch of an index. */
public final class IndexCursor {
  private final RowStore rows;
  private final Visibility visibility;
  // A whole key of a unique index has one visible version at most, most likely the newest.
  private final boolean single;
  private @Nullable EntryCursor entries;

  IndexCursor(Index index, KeyRange range, boolean backwards, Visibility visibility) {
    this.rows = index.table().rows;
    this.visibility = visibility;
    @Nullable Object[] prefix = range.prefix().toArray();
    this.single = index.unique && prefix.length == index.positions.length;
    if (Arrays.asList(prefix).contains(null)) {
      entries = null;
    } else if (range.low() == null && range.high() == null) {
      entries = index.entries.startingWith(prefix, backwards || single);
    } else {
      entries =
          index.entries.between(
              prefix,
              range.low(),
              range.lowIncluded(),
              range.high(),
              range.highIncluded(),
              backwards);
    }
  }

  /** The next row's id, or {@link StoreStatement#GONE} at the end. */
  public long next() {
    while (entries != null) {
      long rowId = entries.next();
      if (rowId == EntryCursor.END) {
        entries = null;
      } else if (rows.isVisible(rowId, visibility)) {
        entries = single ? null : entries;
        return rowId;
      }
    }
    return StoreStatement.GONE;
  }

  /** Fills the array as far as it can, and says how far: 0 at the end. */
  public int next(long[] rowIds) {
    for (int count = 0; count < rowIds.length; count++) {
      rowIds[count] = next();
      if (rowIds[count] == StoreStatement.GONE) {
        return count;
      }
    }
    return rowIds.length;
  }
}
