package io.minisql.storage.definition;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored table.
 *
 * @param id stays the same for the table's life
 * @param storageId names its rows. It changes whenever the list of column types does
 */
public record TableDefinition(
    QualifiedName name,
    long id,
    long storageId,
    List<ColumnDefinition> columns,
    List<IndexDefinition> indexes,
    List<CheckDefinition> checks,
    List<ForeignKeyDefinition> foreignKeys,
    @Nullable String comment)
    implements Definition {

  public TableDefinition {
    columns = List.copyOf(columns);
    indexes = List.copyOf(indexes);
    checks = List.copyOf(checks);
    foreignKeys = List.copyOf(foreignKeys);
  }

  public Schema schema() {
    return new Schema(
        columns.stream()
            .map(column -> new Field(column.name(), column.type(), column.nullable()))
            .toList());
  }

  public List<DataType> types() {
    return columns.stream().map(ColumnDefinition::type).toList();
  }

  /** The position of the column with this name, or -1. */
  public int findColumn(String columnName) {
    for (int position = 0; position < columns.size(); position++) {
      if (QualifiedName.same(columns.get(position).name(), columnName)) {
        return position;
      }
    }
    return -1;
  }

  /** The column with this name, or an error. */
  public ColumnDefinition column(String columnName) {
    int position = findColumn(columnName);
    if (position < 0) {
      throw SqlError.UNKNOWN_COLUMN
          .with(columnName)
          .suggesting(columnName, columns.stream().map(ColumnDefinition::name).toList());
    }
    return columns.get(position);
  }

  /** The positions of the columns with these ids. */
  public int[] positions(List<Integer> columnIds) {
    List<Integer> all = columns.stream().map(ColumnDefinition::id).toList();
    return columnIds.stream().mapToInt(all::indexOf).toArray();
  }

  public List<String> columnNames(List<Integer> columnIds) {
    return Arrays.stream(positions(columnIds)).mapToObj(at -> columns.get(at).name()).toList();
  }

  public @Nullable IndexDefinition primaryKey() {
    return indexes.stream()
        .filter(index -> index.kind() == IndexKind.PRIMARY_KEY)
        .findFirst()
        .orElse(null);
  }

  public TableDefinition withName(QualifiedName other) {
    return new TableDefinition(
        other, id, storageId, columns, indexes, checks, foreignKeys, comment);
  }

  public TableDefinition withStorageId(long other) {
    return new TableDefinition(name, id, other, columns, indexes, checks, foreignKeys, comment);
  }

  public TableDefinition withColumns(List<ColumnDefinition> other) {
    return new TableDefinition(name, id, storageId, other, indexes, checks, foreignKeys, comment);
  }

  public TableDefinition withIndexes(List<IndexDefinition> other) {
    return new TableDefinition(name, id, storageId, columns, other, checks, foreignKeys, comment);
  }

  public TableDefinition withChecks(List<CheckDefinition> other) {
    return new TableDefinition(name, id, storageId, columns, indexes, other, foreignKeys, comment);
  }

  public TableDefinition withForeignKeys(List<ForeignKeyDefinition> other) {
    return new TableDefinition(name, id, storageId, columns, indexes, checks, other, comment);
  }

  public TableDefinition withComment(@Nullable String other) {
    return new TableDefinition(name, id, storageId, columns, indexes, checks, foreignKeys, other);
  }
}
