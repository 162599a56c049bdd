package io.minisql.storage.index;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node of a {@link KeyTree}: entries in order of key, then row id. In an inner node, entry i is a
 * lower limit of child i, and entry 0 is the lowest there could be.
 */
final class Node {
  static final int CAPACITY = 64;

  /** No key begins with this, so a search may run past the last entry. */
  private static final long UNUSED = Long.MAX_VALUE;

  final Node @Nullable [] children;
  int size;
  // Each key's head, and next to it in the same cache line its row id.
  private final long[] words = new long[2 * CAPACITY];
  private byte @Nullable [] @Nullable [] rests;

  Node(boolean leaf) {
    children = leaf ? null : new Node[CAPACITY];
    Arrays.fill(words, UNUSED);
  }

  long head(int index) {
    return words[2 * index];
  }

  long rowId(int index) {
    return words[2 * index + 1];
  }

  byte @Nullable [] rest(int index) {
    return rests == null ? null : rests[index];
  }

  /** How an entry's key compares with another. */
  int compareKey(int index, long head, byte @Nullable [] rest) {
    long own = head(index);
    return own != head ? (own < head ? -1 : 1) : Arrays.compareUnsigned(rest(index), rest);
  }

  /** The first index whose entry is above the one given. */
  int indexAfter(long head, byte @Nullable [] rest, long rowId) {
    // Counting has no branches to mispredict, and lets the cache misses overlap.
    int low =
        4
            * (countBelow(3, 4, head)
                + countBelow(15, 4, head)
                + countBelow(27, 4, head)
                + countBelow(39, 4, head)
                + countBelow(51, 4, head));
    low += countBelow(low, 1, head);
    long found = head(low);
    if (found != head) {
      return found < head ? low + 1 : low;
    }
    int high = low + 1 < CAPACITY && head(low + 1) == head ? size : low + 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = compareKey(middle, head, rest);
      if (order < 0 || (order == 0 && rowId(middle) <= rowId)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** How many of three evenly spaced entries have a lower head. */
  private int countBelow(int first, int stride, long head) {
    return (head(first) < head ? 1 : 0)
        + (head(first + stride) < head ? 1 : 0)
        + (head(first + 2 * stride) < head ? 1 : 0);
  }

  int childIndex(long head, byte @Nullable [] rest, long rowId) {
    return indexAfter(head, rest, rowId) - 1;
  }

  void insert(int index, long head, byte @Nullable [] rest, long rowId) {
    if (rest != null && rests == null) {
      rests = new byte[CAPACITY][];
    }
    if (index < size) {
      copy(index, this, index + 1, size - index);
    }
    set(index, head, rest, rowId);
    size++;
  }

  void insertChild(int index, Node child) {
    insert(index, child.head(0), child.rest(0), child.rowId(0));
    Objects.requireNonNull(children)[index] = child;
    child.lowerFirstLimit();
    lowerFirstLimit();
  }

  void remove(int index) {
    copy(index + 1, this, index, size - index - 1);
    truncate(size - 1);
    lowerFirstLimit();
  }

  /** Moves the entries from an index on into a new node. */
  Node split(int index) {
    Node right = new Node(children == null);
    right.rests = rests == null ? null : new byte[CAPACITY][];
    copy(index, right, 0, size - index);
    right.size = size - index;
    truncate(index);
    return right;
  }

  private void lowerFirstLimit() {
    if (children != null) {
      set(0, Long.MIN_VALUE, null, Long.MIN_VALUE);
    }
  }

  private void set(int index, long head, byte @Nullable [] rest, long rowId) {
    words[2 * index] = head;
    words[2 * index + 1] = rowId;
    if (rests != null) {
      rests[index] = rest;
    }
  }

  private void copy(int from, Node target, int to, int count) {
    System.arraycopy(words, 2 * from, target.words, 2 * to, 2 * count);
    if (rests != null) {
      System.arraycopy(rests, from, Objects.requireNonNull(target.rests), to, count);
    }
    if (children != null) {
      System.arraycopy(children, from, Objects.requireNonNull(target.children), to, count);
    }
  }

  private void truncate(int length) {
    for (; size > length; size--) {
      set(size - 1, UNUSED, null, UNUSED);
      if (children != null) {
        children[size - 1] = null;
      }
    }
  }
}
