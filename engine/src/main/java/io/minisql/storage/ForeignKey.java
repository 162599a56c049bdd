package io.minisql.storage;

import io.minisql.storage.definition.ForeignKeyDefinition;
import io.minisql.storage.definition.IndexDefinition;
import io.minisql.storage.index.Key;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A foreign key with its two tables and their indexes, as one catalog has them. */
final class ForeignKey {
  final ForeignKeyDefinition definition;
  final Table child;
  final Table parent;
  final int[] childColumns;
  final int[] parentColumns;
  final Index childIndex;
  final Index parentIndex;
  // For each column of the parent's index, its place in the foreign key.
  private final int[] parentOrder;

  ForeignKey(ForeignKeyDefinition definition, Table child, Table parent) {
    this.definition = definition;
    this.child = child;
    this.parent = parent;
    this.childColumns = child.definition().positions(definition.columnIds());
    this.parentColumns = parent.definition().positions(definition.parentColumnIds());
    this.childIndex =
        child.indexes().stream()
            .filter(index -> findsChildren(index.definition(), definition))
            .findFirst()
            .orElseThrow();
    this.parentIndex =
        parent.indexes().stream()
            .filter(index -> findsParent(index.definition(), definition))
            .findFirst()
            .orElseThrow();
    this.parentOrder =
        parentIndex.definition().columnIds().stream()
            .mapToInt(definition.parentColumnIds()::indexOf)
            .toArray();
  }

  static boolean findsChildren(IndexDefinition index, ForeignKeyDefinition key) {
    return Collections.indexOfSubList(index.columnIds(), key.columnIds()) == 0;
  }

  static boolean findsParent(IndexDefinition index, ForeignKeyDefinition key) {
    return index.kind().isUnique()
        && Set.copyOf(index.columnIds()).equals(Set.copyOf(key.parentColumnIds()));
  }

  static @Nullable Object[] pick(@Nullable Object[] row, int[] columns) {
    @Nullable Object[] values = new Object[columns.length];
    for (int index = 0; index < values.length; index++) {
      values[index] = row[columns[index]];
    }
    return values;
  }

  /** The parent's index key for values in the foreign key's order. */
  Key parentKey(@Nullable Object[] values) {
    return parentIndex.entries.keyFor(pick(values, parentOrder));
  }

  /** The key of the parent that a child row names. */
  Key parentKeyOf(@Nullable Object[] childRow) {
    return parentKey(pick(childRow, childColumns));
  }
}
