package io.minisql.exec.aggregate;

import io.minisql.exec.hash.KeyHasher;
import io.minisql.exec.hash.LongIntMap;
import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.type.Hashing;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import io.minisql.vector.Vectors;
import java.util.Arrays;
import java.util.BitSet;

/**
 * For any keys. A table of 64-bit hashes proposes each row's group, and the keys are then compared
 * a column at a time. A key whose hash another has taken moves on to the hash of that hash.
 */
final class HashedIndex implements GroupIndex {
  private final GroupKeys keys;
  private final LongIntMap table;
  private final KeyHasher hasher = new KeyHasher();
  private long[] hashes;

  HashedIndex(GroupKeys keys, Reservation memory) {
    this.keys = keys;
    Batch stored = keys.stored();
    table = new LongIntMap(keys.expectedSize(), memory);
    hashes = new long[stored.rowCount()];
    hasher.hash(stored, hashes);
    for (int group = 0; group < stored.rowCount(); group++) {
      long hash = hashes[group];
      while (table.putIfAbsent(hash, group) != group) {
        hash = nextHash(hash);
      }
    }
  }

  private static long nextHash(long hash) {
    return Hashing.mix(hash + 1);
  }

  @Override
  public boolean assign(Batch batch, int[] groups) {
    int count = batch.rowCount();
    if (hashes.length < count) {
      hashes = new long[count];
    }
    hasher.hash(batch, hashes);
    int[] pending = new int[count];
    Arrays.setAll(pending, i -> i);
    while (count > 0) {
      count = propose(pending, count, groups);
      keys.storeNew();
      count = keepMismatches(batch, pending, count, groups);
    }
    return true;
  }

  /** Leaves pending the rows that were given an existing group. */
  private int propose(int[] pending, int count, int[] groups) {
    int unsure = 0;
    for (int at = 0; at < count; at++) {
      int i = pending[at];
      int next = keys.size();
      groups[i] = table.putIfAbsent(hashes[i], next);
      if (groups[i] == next) {
        keys.add(i);
      } else {
        pending[unsure++] = i;
      }
    }
    return unsure;
  }

  private int keepMismatches(Batch batch, int[] pending, int count, int[] groups) {
    Batch stored = keys.stored();
    BitSet wrong = new BitSet();
    Selection given = batch.rows().pick(pending, count);
    Selection proposed = Selection.of(groups).pick(pending, count);
    for (int column = 0; count > 0 && column < stored.columns().length; column++) {
      DataType type = keys.types().get(column);
      Vectors.forEachDistinct(
          batch.column(column),
          given,
          stored.column(column),
          proposed,
          type,
          at -> wrong.set(pending[at]));
    }
    int mismatches = 0;
    for (int i = wrong.nextSetBit(0); i >= 0; i = wrong.nextSetBit(i + 1)) {
      hashes[i] = nextHash(hashes[i]);
      pending[mismatches++] = i;
    }
    return mismatches;
  }
}
