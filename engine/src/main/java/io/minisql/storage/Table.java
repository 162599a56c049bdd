package io.minisql.storage;

import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.Identity;
import io.minisql.storage.definition.IndexDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.SequenceDefinition;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.index.RowIndex;
import io.minisql.storage.rows.Latch;
import io.minisql.storage.rows.RowStore;
import io.minisql.type.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One version of a stored table's definition, with its rows and indexes. */
public final class Table {
  final RowStore rows;
  final Index[] indexArray;
  final int[] notNullColumns;

  /** Shared by all versions. Writers hold it together, and DDL alone. */
  final ObjectLock lock;

  /** Its foreign keys in the catalog where it was last written. Guarded by the latch. */
  @Nullable References references;

  private final TableDefinition definition;
  private final Schema schema;
  private final boolean temporary;
  private final @Nullable Sequence[] identities;

  /** Takes over the lock, indexes and counters of the previous version, as far as they apply. */
  Table(TableDefinition definition, RowStore rows, @Nullable Table previous, Latch latch) {
    this.definition = definition;
    this.rows = rows;
    this.schema = definition.schema();
    this.temporary = definition.name().isTemporary();
    this.lock = previous != null ? previous.lock : new ObjectLock(null);
    this.notNullColumns =
        IntStream.range(0, schema.size()).filter(at -> !schema.field(at).nullable()).toArray();
    this.identities = new Sequence[schema.size()];
    for (int column = 0; column < identities.length; column++) {
      identities[column] = numbering(definition, definition.columns().get(column), previous);
    }
    this.indexArray = new Index[definition.indexes().size()];
    for (int at = 0; at < indexArray.length; at++) {
      IndexDefinition index = definition.indexes().get(at);
      int[] positions = definition.positions(index.columnIds());
      RowIndex kept =
          previous != null && previous.rows == rows ? previous.entriesLike(index) : null;
      RowIndex entries =
          kept != null ? kept : new RowIndex(rows, positions, index.descending(), latch);
      indexArray[at] = new Index(this, index, positions, entries);
    }
  }

  private @Nullable RowIndex entriesLike(IndexDefinition wanted) {
    for (Index index : indexArray) {
      if (index.definition().columnIds().equals(wanted.columnIds())
          && index.definition().descending().equals(wanted.descending())) {
        return index.entries;
      }
    }
    return null;
  }

  private static @Nullable Sequence numbering(
      TableDefinition table, ColumnDefinition column, @Nullable Table previous) {
    Identity identity = column.identity();
    if (identity == null) {
      return null;
    }
    QualifiedName name = table.name().sibling(table.name().name() + "." + column.name());
    SequenceDefinition wanted =
        new SequenceDefinition(
            name, identity.options().within(column.type()), identity.counterId(), null);
    for (Sequence old : previous == null ? List.<Sequence>of() : previous.identities()) {
      if (old.definition().counterId() == identity.counterId()) {
        return old.redefined(wanted);
      }
    }
    return new Sequence(wanted);
  }

  public TableDefinition definition() {
    return definition;
  }

  public QualifiedName name() {
    return definition.name();
  }

  public Schema schema() {
    return schema;
  }

  public boolean isTemporary() {
    return temporary;
  }

  public List<Index> indexes() {
    return List.of(indexArray);
  }

  public @Nullable Index index(String name) {
    for (Index index : indexArray) {
      if (QualifiedName.same(index.definition().name(), name)) {
        return index;
      }
    }
    return null;
  }

  /** What numbers a column, by position; null unless it is an identity column. */
  public @Nullable Sequence identity(int column) {
    return identities[column];
  }

  List<Sequence> identities() {
    return Arrays.stream(identities).filter(Objects::nonNull).toList();
  }

  public long estimatedRows() {
    return rows.estimatedRows();
  }

  /** Reads the table, in whichever version a statement sees. It keeps no rows alive. */
  public StoredSource source() {
    return new StoredSource(definition.id(), name(), false);
  }

  /** Likewise, with each row's id in one more column at the end. */
  public StoredSource sourceWithRowIds() {
    return new StoredSource(definition.id(), name(), true);
  }

  @Override
  public String toString() {
    return "table \"" + name() + "\"";
  }
}
