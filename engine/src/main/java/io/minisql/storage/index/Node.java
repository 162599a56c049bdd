package io.minisql.storage.index;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node of a {@link KeyTree}: entries in order of key, then row id. In an inner node, entry i is a
 * lower limit of child i, and entry 0 is not consulted.
 */
final class Node {
  static final int CAPACITY = 64;

  final long[] heads = new long[CAPACITY];
  final long[] rowIds = new long[CAPACITY];
  final Node @Nullable [] children;
  private byte[] @Nullable [] rests;
  int size;

  Node(boolean leaf) {
    children = leaf ? null : new Node[CAPACITY];
  }

  byte @Nullable [] rest(int index) {
    return rests == null ? null : rests[index];
  }

  /** How an entry's key compares with another. */
  int compareKey(int index, long head, byte @Nullable [] rest) {
    long own = heads[index];
    return own != head ? (own < head ? -1 : 1) : Arrays.compareUnsigned(rest(index), rest);
  }

  /** The first index, from some start, whose entry is above the one given. */
  int indexAfter(int start, long head, byte @Nullable [] rest, long rowId) {
    // Counting has no branches to mispredict, and lets the cache misses overlap.
    int low = start;
    int count = size;
    for (int index = start + 7; index < count; index += 8) {
      low += heads[index] < head ? 8 : 0;
    }
    int end = Math.min(count, low + 7);
    for (int index = low; index < end; index++) {
      low += heads[index] < head ? 1 : 0;
    }
    if (low >= count || heads[low] != head) {
      return low;
    }
    int high = low + 1 < count && heads[low + 1] == head ? count : low + 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = compareKey(middle, head, rest);
      if (order < 0 || (order == 0 && rowIds[middle] <= rowId)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  int childIndex(long head, byte @Nullable [] rest, long rowId) {
    return indexAfter(1, head, rest, rowId) - 1;
  }

  void insert(int index, long head, byte @Nullable [] rest, long rowId) {
    if (rest != null && rests == null) {
      rests = new byte[CAPACITY][];
    }
    if (index < size) {
      copy(index, this, index + 1, size - index);
    }
    heads[index] = head;
    rowIds[index] = rowId;
    if (rests != null) {
      rests[index] = rest;
    }
    size++;
  }

  void insertChild(int index, Node child) {
    insert(index, child.heads[0], child.rest(0), child.rowIds[0]);
    Objects.requireNonNull(children)[index] = child;
  }

  void remove(int index) {
    copy(index + 1, this, index, size - index - 1);
    truncate(size - 1);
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

  private void copy(int from, Node target, int to, int count) {
    System.arraycopy(heads, from, target.heads, to, count);
    System.arraycopy(rowIds, from, target.rowIds, to, count);
    if (rests != null) {
      System.arraycopy(rests, from, Objects.requireNonNull(target.rests), to, count);
    }
    if (children != null) {
      System.arraycopy(children, from, Objects.requireNonNull(target.children), to, count);
    }
  }

  private void truncate(int length) {
    if (rests != null) {
      Arrays.fill(rests, length, size, null);
    }
    if (children != null) {
      Arrays.fill(children, length, size, null);
    }
    size = length;
  }
}
