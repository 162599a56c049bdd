package io.minisql.exec.aggregate;

import io.minisql.memory.Reservation;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers groups from 0 in order of first appearance, and keeps their keys.
 *
 * <p>It uses the cheapest {@link GroupIndex} that the keys seen so far allow. When a batch does not
 * suit that index, it makes another from the stored keys, and the numbers stay as they are.
 */
final class GroupTable {
  private final List<DataType> types;
  private final GroupKeys keys;
  private final Reservation memory;
  private @Nullable GroupIndex index;
  private int[] groups = {};

  GroupTable(List<DataType> types, Reservation memory) {
    this.types = types;
    this.keys = new GroupKeys(types, memory);
    this.memory = memory;
  }

  /** The group of each of the batch's rows, in an array that the next call overwrites. */
  int[] assign(Batch batch) {
    if (groups.length < batch.rowCount()) {
      groups = new int[batch.rowCount()];
    }
    if (types.isEmpty()) {
      return groups;
    }
    keys.startBatch(batch);
    if (index == null) {
      index =
          types.size() == 1 && types.get(0).carrier() == Carrier.LONG
              ? new RunIndex(keys)
              : new PackedIndex(keys, memory);
    }
    while (!index.assign(batch, groups)) {
      index.release();
      index =
          index instanceof RunIndex ? new PackedIndex(keys, memory) : new HashedIndex(keys, memory);
    }
    keys.storeNew();
    return groups;
  }

  int size() {
    return types.isEmpty() ? 1 : keys.size();
  }

  /** Whether the keys have only ever gone up. */
  boolean seesRuns() {
    return index instanceof RunIndex;
  }

  /** The rows of the last batch that began a group. */
  Selection newRows() {
    return keys.newRows();
  }

  Batch keys() {
    return keys.stored();
  }
}
