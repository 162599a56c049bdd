package io.minisql.storage.rows;

import io.minisql.type.Hashing;

/**
 * For some rows of a table, the mark of the transaction that has locked the row, or the id of its
 * next version. An entry lasts until the lock ends or the old version is buried. Only writers look
 * here, under the latch.
 */
public final class Claims {
  private static final int FIRST_SLOTS = 16;

  // Open addressing: a row id, or 0 for a free slot, and then its claim.
  private long[] slots = new long[2 * FIRST_SLOTS];
  private int size;

  /** A row's claim, or 0. */
  public long get(long rowId) {
    return size == 0 ? 0 : slots[find(rowId) + 1];
  }

  /** Sets a row's claim; 0 removes it. */
  public void set(long rowId, long claim) {
    if (claim == 0) {
      remove(rowId);
      return;
    }
    if (4 * size >= slots.length) {
      grow();
    }
    int at = find(rowId);
    size += slots[at] == 0 ? 1 : 0;
    slots[at] = rowId;
    slots[at + 1] = claim;
  }

  private int home(long rowId) {
    return (int) Hashing.mix(rowId) & (slots.length - 2);
  }

  private int find(long rowId) {
    int at = home(rowId);
    while (slots[at] != 0 && slots[at] != rowId) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  private void remove(long rowId) {
    int hole = size == 0 ? 0 : find(rowId);
    if (slots[hole] == 0) {
      return;
    }
    int mask = slots.length - 1;
    // Later entries move back, unless that would put one before its home.
    for (int at = (hole + 2) & mask; slots[at] != 0; at = (at + 2) & mask) {
      if (((at - home(slots[at])) & mask) >= ((at - hole) & mask)) {
        slots[hole] = slots[at];
        slots[hole + 1] = slots[at + 1];
        hole = at;
      }
    }
    slots[hole] = 0;
    slots[hole + 1] = 0;
    if (--size == 0 && slots.length > 64 * FIRST_SLOTS) {
      slots = new long[2 * FIRST_SLOTS];
    }
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from] != 0) {
        System.arraycopy(old, from, slots, find(old[from]), 2);
      }
    }
  }
}
