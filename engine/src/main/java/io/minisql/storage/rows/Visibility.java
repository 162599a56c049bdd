package io.minisql.storage.rows;

import io.minisql.vector.Selection;
import java.util.Arrays;

/** Sees what was committed by some time, and what its author wrote before some command. */
public record Visibility(long time, Author author, int command) {
  /** Sees every commit, and all of the author's writes. */
  public static Visibility latest(Author author) {
    return new Visibility(Long.MAX_VALUE, author, Author.MAX_COMMAND);
  }

  public boolean sees(Block block, int position) {
    // In this order, since an insert is undone by stamping it dead and then clearing its mark.
    if (!happened(block.created().get(position))) {
      return false;
    }
    long deleted = block.deleted().get(position);
    return deleted == 0 || !happened(deleted);
  }

  /** The visible rows of a range. Pages without stamps are not looked at. */
  public Selection select(Block block, int from, int count) {
    int[] kept = null;
    int size = 0;
    for (int start = from; start < from + count; ) {
      int end = Math.min(from + count, Stamps.endOfPage(start));
      boolean clean = block.created().isBlank(start) && block.deleted().isBlank(start);
      for (int position = start; position < end && (kept != null || !clean); position++) {
        boolean visible = clean || sees(block, position);
        if (kept == null && !visible) {
          size = position - from;
          kept = new int[count];
          Arrays.setAll(kept, index -> from + index);
        } else if (kept != null && visible) {
          kept[size++] = position;
        }
      }
      start = end;
    }
    return kept == null ? Selection.range(from, count) : Selection.of(kept, size);
  }

  private boolean happened(long stamp) {
    return (stamp >= 0 && stamp <= time) || author.wroteBefore(stamp, command);
  }
}
