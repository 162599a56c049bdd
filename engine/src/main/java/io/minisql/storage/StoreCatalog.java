package io.minisql.storage;

import io.minisql.storage.definition.Definition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.SchemaDefinition;
import io.minisql.storage.definition.ViewDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The schemas, tables, views and sequences as one statement sees them. It never changes. */
public final class StoreCatalog {
  private static final AtomicLong VERSIONS = new AtomicLong();

  private final long version = VERSIONS.incrementAndGet();
  private final Map<CatalogEdit.Key, CatalogEdit> entries;
  private final Map<Long, Table> tablesById = new HashMap<>();
  private final List<Sequence> counters = new ArrayList<>();

  private StoreCatalog(Map<CatalogEdit.Key, CatalogEdit> entries) {
    this.entries = entries;
    for (CatalogEdit entry : entries.values()) {
      if (entry.object() instanceof Table table) {
        tablesById.put(table.definition().id(), table);
        counters.addAll(table.isTemporary() ? List.of() : table.identities());
      } else if (entry.object() instanceof Sequence sequence && !entry.isTemporary()) {
        counters.add(sequence);
      }
    }
  }

  static StoreCatalog initial() {
    SchemaDefinition schema = new SchemaDefinition(QualifiedName.DEFAULT_SCHEMA, null);
    return new StoreCatalog(Map.of()).with(List.of(new CatalogEdit(schema, schema)));
  }

  StoreCatalog with(List<CatalogEdit> edits) {
    if (edits.isEmpty()) {
      return this;
    }
    Map<CatalogEdit.Key, CatalogEdit> edited = new LinkedHashMap<>(entries);
    for (CatalogEdit edit : edits) {
      if (edit.object() == null) {
        edited.remove(edit.key());
      } else {
        edited.put(edit.key(), edit);
      }
    }
    return new StoreCatalog(edited);
  }

  /** Equal only for the same catalog, even between stores. */
  public long version() {
    return version;
  }

  public @Nullable SchemaDefinition schema(String name) {
    return find(CatalogEdit.schemaKey(name), SchemaDefinition.class);
  }

  public List<SchemaDefinition> schemas() {
    return all(SchemaDefinition.class);
  }

  public @Nullable Table table(QualifiedName name) {
    return find(new CatalogEdit.Key(CatalogEdit.Space.RELATION, name), Table.class);
  }

  public @Nullable Table table(long id) {
    return tablesById.get(id);
  }

  public List<Table> tables() {
    return all(Table.class);
  }

  public @Nullable ViewDefinition view(QualifiedName name) {
    return find(new CatalogEdit.Key(CatalogEdit.Space.RELATION, name), ViewDefinition.class);
  }

  public List<ViewDefinition> views() {
    return all(ViewDefinition.class);
  }

  public @Nullable Sequence sequence(QualifiedName name) {
    return find(new CatalogEdit.Key(CatalogEdit.Space.SEQUENCE, name), Sequence.class);
  }

  public List<Sequence> sequences() {
    return all(Sequence.class);
  }

  /** The table that has an index or a key constraint of this name. */
  public @Nullable Table tableOfIndex(QualifiedName name) {
    for (Table table : tablesById.values()) {
      if (table.index(name.name()) != null
          && QualifiedName.same(table.name().schema(), name.schema())) {
        return table;
      }
    }
    return null;
  }

  /** The tables with a foreign key to this one, which may be among them. */
  public List<Table> referencing(Table parent) {
    long id = parent.definition().id();
    return tables().stream()
        .filter(t -> t.definition().foreignKeys().stream().anyMatch(k -> k.parentTableId() == id))
        .toList();
  }

  List<Definition> definitions() {
    return entries.values().stream().map(CatalogEdit::definition).toList();
  }

  /** The sequences and identity columns that are not temporary. */
  List<Sequence> durableCounters() {
    return counters;
  }

  private <T> @Nullable T find(CatalogEdit.Key key, Class<T> kind) {
    CatalogEdit entry = entries.get(key);
    return entry != null && kind.isInstance(entry.object()) ? kind.cast(entry.object()) : null;
  }

  private <T> List<T> all(Class<T> kind) {
    return entries.values().stream()
        .map(CatalogEdit::object)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}
