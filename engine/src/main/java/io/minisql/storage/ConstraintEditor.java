package io.minisql.storage;

import io.minisql.error.SqlError;
import io.minisql.storage.definition.CheckDefinition;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.ForeignKeyDefinition;
import io.minisql.storage.definition.IndexDefinition;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.ReferentialAction;
import io.minisql.storage.definition.TableDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds and drops the indexes and constraints of a locked table. A null name is generated. */
public sealed class ConstraintEditor permits TableEditor {
  final CatalogWriter writer;
  private final long tableId;

  ConstraintEditor(CatalogWriter writer, long tableId) {
    this.writer = writer;
    this.tableId = tableId;
  }

  /** The table with all changes so far. */
  public final Table table() {
    return Objects.requireNonNull(writer.latest().table(tableId));
  }

  final TableDefinition definition() {
    return table().definition();
  }

  /** Changes the definition, and keeps the rows. */
  final void redefine(TableDefinition changed) {
    Table old = table();
    writer.define(changed, old.rows, old);
  }

  /** Adds an index or a key constraint. An empty list of directions means ascending. */
  public final void addIndex(
      @Nullable String name, IndexKind kind, List<String> columns, List<Boolean> descending) {
    List<Integer> ids = columnIds(definition(), columns);
    if (kind == IndexKind.PRIMARY_KEY) {
      if (definition().primaryKey() != null) {
        throw SqlError.INVALID_DEFINITION.with("The " + table() + " already has a primary key");
      }
      forbidNulls(ids);
    }
    String suffix = kind == IndexKind.PRIMARY_KEY ? "pkey" : kind.isConstraint() ? "key" : "idx";
    String chosen =
        name != null
            ? name
            : unusedName(kind == IndexKind.PRIMARY_KEY ? List.of() : columns, suffix);
    claimIndexName(chosen, kind);
    List<Boolean> directions =
        descending.isEmpty() ? Collections.nCopies(ids.size(), false) : List.copyOf(descending);
    IndexDefinition index = new IndexDefinition(chosen, kind, ids, directions);
    setIndexes(plus(definition().indexes(), index));
    if (kind.isUnique()) {
      new RowAudit(writer).requireUnique(Objects.requireNonNull(table().index(chosen)));
    }
  }

  /** Drops an index that is no constraint. Cascade drops the foreign keys that need it. */
  public final void dropIndex(String name, boolean cascade) {
    IndexDefinition index = requireIndex(name);
    if (index.kind().isConstraint() || index.kind() == IndexKind.FOREIGN_KEY) {
      throw SqlError.OBJECT_IN_USE
          .with("drop index \"" + name + "\"", "a constraint")
          .hint("ALTER TABLE ... DROP CONSTRAINT drops both.");
    }
    removeIndex(index, cascade);
  }

  public final void renameIndex(String name, String newName) {
    IndexDefinition old = requireIndex(name);
    claimIndexName(newName, old.kind());
    IndexDefinition index =
        new IndexDefinition(newName, old.kind(), old.columnIds(), old.descending());
    redefine(definition().withIndexes(replaced(definition().indexes(), old, index)));
  }

  /** Records a CHECK, and gives its name. The caller tests the rows: see {@link #forEachRow}. */
  public final String addCheck(@Nullable String name, String sql) {
    String chosen = name != null ? name : unusedName(List.of(), "check");
    requireNoConstraint(chosen);
    redefine(
        definition().withChecks(plus(definition().checks(), new CheckDefinition(chosen, sql))));
    return chosen;
  }

  /** Visits the table's latest rows, which may be newer than the statement's snapshot. */
  public final void forEachRow(Consumer<@Nullable Object[]> action) {
    writer.forEachRow(table(), action);
  }

  /** With no parent columns, it refers to the parent's primary key. */
  public final void addForeignKey(
      @Nullable String name,
      List<String> columns,
      Table parentTable,
      List<String> parentColumns,
      ReferentialAction onDelete,
      ReferentialAction onUpdate) {
    TableDefinition parent = writer.lockTable(parentTable).definition();
    IndexDefinition primaryKey = parent.primaryKey();
    String chosen = name != null ? name : unusedName(columns, "fkey");
    requireNoConstraint(chosen);
    ForeignKeyDefinition key =
        new ForeignKeyDefinition(
            chosen,
            columnIds(definition(), columns),
            parent.id(),
            parentColumns.isEmpty() && primaryKey != null
                ? primaryKey.columnIds()
                : columnIds(parent, parentColumns),
            onDelete,
            onUpdate);
    RowAudit.requireCompatible(key, definition(), parent);
    if (parent.indexes().stream().noneMatch(index -> ForeignKey.findsParent(index, key))) {
      // H2 does the same, and schemas written for it count on that.
      new ConstraintEditor(writer, parent.id())
          .addIndex(null, IndexKind.UNIQUE_CONSTRAINT, parentColumns, List.of());
    }
    setForeignKeys(plus(definition().foreignKeys(), key));
    Table current = Objects.requireNonNull(writer.latest().table(parent.id()));
    new RowAudit(writer).requireParents(new ForeignKey(key, table(), current), false);
  }

  /** Cascade drops the foreign keys that need it. */
  public final void dropConstraint(String name, boolean cascade) {
    TableDefinition old = definition();
    Object constraint = requireConstraint(name);
    if (constraint instanceof IndexDefinition index) {
      removeIndex(index, cascade);
    } else if (constraint instanceof ForeignKeyDefinition key) {
      setForeignKeys(minus(old.foreignKeys(), key::equals));
    } else {
      redefine(old.withChecks(minus(old.checks(), constraint::equals)));
    }
  }

  public final void renameConstraint(String name, String newName) {
    TableDefinition old = definition();
    Object constraint = requireConstraint(name);
    requireNoConstraint(newName);
    if (constraint instanceof CheckDefinition check) {
      redefine(
          old.withChecks(replaced(old.checks(), check, new CheckDefinition(newName, check.sql()))));
    } else if (constraint instanceof ForeignKeyDefinition key) {
      redefine(old.withForeignKeys(replaced(old.foreignKeys(), key, key.withName(newName))));
    } else {
      renameIndex(name, newName);
    }
  }

  /** Drops those of the foreign keys leading to this table that are picked, or refuses. */
  final void dropReferences(
      BiPredicate<Table, ForeignKeyDefinition> picked, boolean cascade, String attempt) {
    for (Table child : writer.latest().referencing(table())) {
      for (ForeignKeyDefinition key : child.definition().foreignKeys()) {
        if (key.parentTableId() != tableId || !picked.test(child, key)) {
          continue;
        }
        if (!cascade) {
          throw SqlError.OBJECT_IN_USE.with(
              attempt, "the foreign key \"" + key.name() + "\" of " + child);
        }
        new ConstraintEditor(writer, writer.lockTable(child).definition().id())
            .dropConstraint(key.name(), false);
      }
    }
  }

  final void removeIndex(IndexDefinition index, boolean cascade) {
    List<IndexDefinition> others = minus(definition().indexes(), index::equals);
    dropReferences(
        (child, key) -> others.stream().noneMatch(other -> ForeignKey.findsParent(other, key)),
        cascade,
        "drop \"" + index.name() + "\"");
    setIndexes(minus(definition().indexes(), index::equals));
  }

  private void setIndexes(List<IndexDefinition> indexes) {
    redefine(withChildIndexes(definition().withIndexes(indexes)));
  }

  final void setForeignKeys(List<ForeignKeyDefinition> keys) {
    redefine(withChildIndexes(definition().withForeignKeys(keys)));
  }

  /** Gives the table exactly the indexes of its own making that its foreign keys need. */
  private TableDefinition withChildIndexes(TableDefinition table) {
    List<IndexDefinition> indexes =
        new ArrayList<>(minus(table.indexes(), index -> index.kind() == IndexKind.FOREIGN_KEY));
    for (ForeignKeyDefinition key : table.foreignKeys()) {
      if (indexes.stream().noneMatch(index -> ForeignKey.findsChildren(index, key))) {
        indexes.add(
            table.indexes().stream()
                .filter(index -> index.columnIds().equals(key.columnIds()))
                .findFirst()
                .orElseGet(() -> childIndex(table, key)));
      }
    }
    return table.withIndexes(indexes);
  }

  private IndexDefinition childIndex(TableDefinition table, ForeignKeyDefinition key) {
    String name = unusedName(table.columnNames(key.columnIds()), "fkey_idx");
    claimIndexName(name, IndexKind.FOREIGN_KEY);
    List<Boolean> ascending = Collections.nCopies(key.columnIds().size(), false);
    return new IndexDefinition(name, IndexKind.FOREIGN_KEY, key.columnIds(), ascending);
  }

  private void forbidNulls(List<Integer> ids) {
    List<ColumnDefinition> columns = new ArrayList<>(definition().columns());
    for (int position : definition().positions(ids)) {
      new RowAudit(writer).requireNoNulls(table(), position);
      columns.set(position, columns.get(position).withNullable(false));
    }
    redefine(definition().withColumns(columns));
  }

  private static List<Integer> columnIds(TableDefinition table, List<String> names) {
    Set<Integer> ids = new LinkedHashSet<>();
    for (String name : names) {
      if (!ids.add(table.column(name).id())) {
        throw SqlError.DUPLICATE_COLUMN.with(name);
      }
    }
    return List.copyOf(ids);
  }

  private String unusedName(List<String> columns, String suffix) {
    QualifiedName table = table().name();
    String base = table.name() + "_" + String.join("_", plus(columns, suffix));
    String name = base;
    for (int number = 1;
        findConstraint(name) != null || writer.latest().tableOfIndex(table.sibling(name)) != null;
        number++) {
      name = base + number;
    }
    return name;
  }

  private void claimIndexName(String name, IndexKind kind) {
    QualifiedName qualified = table().name().sibling(name);
    writer.lockName(CatalogEdit.Space.INDEX, qualified, true);
    if (writer.latest().tableOfIndex(qualified) != null) {
      throw SqlError.OBJECT_EXISTS.with(kind.isConstraint() ? "Constraint" : "Index", name);
    }
    if (kind.isConstraint()) {
      requireNoConstraint(name);
    }
  }

  private IndexDefinition requireIndex(String name) {
    Index index = table().index(name);
    if (index == null) {
      throw SqlError.UNKNOWN_OBJECT.with("index", name);
    }
    return index.definition();
  }

  public final boolean hasConstraint(String name) {
    return findConstraint(name) != null;
  }

  private @Nullable Object findConstraint(String name) {
    TableDefinition table = definition();
    return Stream.<Stream<?>>of(
            table.indexes().stream()
                .filter(key -> key.kind().isConstraint() && QualifiedName.same(key.name(), name)),
            table.checks().stream().filter(check -> QualifiedName.same(check.name(), name)),
            table.foreignKeys().stream().filter(key -> QualifiedName.same(key.name(), name)))
        .flatMap(matches -> matches)
        .findFirst()
        .orElse(null);
  }

  private Object requireConstraint(String name) {
    Object constraint = findConstraint(name);
    if (constraint == null) {
      throw SqlError.UNKNOWN_OBJECT.with("constraint", name);
    }
    return constraint;
  }

  private void requireNoConstraint(String name) {
    if (hasConstraint(name)) {
      throw SqlError.OBJECT_EXISTS.with("Constraint", name);
    }
  }

  static <T> List<T> plus(List<T> list, T element) {
    return Stream.concat(list.stream(), Stream.of(element)).toList();
  }

  static <T> List<T> minus(List<T> list, Predicate<T> unwanted) {
    return list.stream().filter(unwanted.negate()).toList();
  }

  static <T> List<T> replaced(List<T> list, T old, T fresh) {
    return list.stream().map(element -> element.equals(old) ? fresh : element).toList();
  }
}
