package io.minisql.storage.definition;

import java.util.List;

/** A foreign key. The two lists of columns pair up in order. */
public record ForeignKeyDefinition(
    String name,
    List<Integer> columnIds,
    long parentTableId,
    List<Integer> parentColumnIds,
    ReferentialAction onDelete,
    ReferentialAction onUpdate) {
  public ForeignKeyDefinition withName(String other) {
    return new ForeignKeyDefinition(
        other, columnIds, parentTableId, parentColumnIds, onDelete, onUpdate);
  }
}
