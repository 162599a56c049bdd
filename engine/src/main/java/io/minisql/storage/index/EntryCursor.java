package io.minisql.storage.index;

import org.jspecify.annotations.Nullable;

/** Walks an index's entries between two keys, a few at a time. */
public final class EntryCursor {
  /** The id that follows the last entry. */
  public static final long END = -1;

  private static final int FIRST_BUFFER = 4;
  private static final int MAX_BUFFER = 256;

  private final KeyTree tree;
  private final boolean backwards;
  private final long limitHead;
  private final byte @Nullable [] limitRest;
  private final int leastOrderPastLimit;
  // Forwards, the entries above this one are still to come; backwards, those up to it.
  private long head;
  private byte @Nullable [] rest;
  private long rowId;
  private long[] buffer = new long[FIRST_BUFFER];
  private int count = -1;
  private int next;
  private long lastHead;
  private byte @Nullable [] lastRest;

  EntryCursor(KeyTree tree, Key low, Key high, boolean backwards) {
    Key start = backwards ? high : low;
    Key limit = backwards ? low : high;
    this.tree = tree;
    this.backwards = backwards;
    this.head = start.head();
    this.rest = start.rest();
    this.rowId = backwards && !high.isSteppedBack() ? Long.MAX_VALUE : 0;
    this.leastOrderPastLimit = !backwards && high.isSteppedBack() ? 0 : 1;
    this.limitHead = limit.head();
    this.limitRest = limit.rest();
  }

  /** The next entry's row id, or {@link #END}. */
  public long next() {
    if (count < 0) {
      tree.read(this);
    } else if (next == buffer.length) {
      head = lastHead;
      rest = lastRest;
      rowId = buffer[count - 1] - (backwards ? 1 : 0);
      buffer = buffer.length < MAX_BUFFER ? new long[4 * buffer.length] : buffer;
      next = 0;
      tree.read(this);
    }
    return next < count ? buffer[next++] : END;
  }

  /** Leaves the cursor's place alone, so that it can be tried again. */
  void fill(Node root) {
    count = 0;
    collect(root);
  }

  /** Whether to go on to the next node. */
  private boolean collect(Node node) {
    int step = backwards ? -1 : 1;
    if (node.children != null) {
      int index = node.childIndex(head, rest, rowId);
      for (; index >= 0 && index < node.size; index += step) {
        if (!collect(node.children[index])) {
          return false;
        }
      }
      return true;
    }
    int index = node.indexAfter(head, rest, rowId) - (backwards ? 1 : 0);
    for (; index >= 0 && index < node.size; index += step) {
      if (node.compareKey(index, limitHead, limitRest) * step >= leastOrderPastLimit) {
        return false;
      }
      buffer[count++] = node.rowId(index);
      if (count == buffer.length) {
        lastHead = node.head(index);
        lastRest = node.rest(index);
        return false;
      }
    }
    return true;
  }
}
