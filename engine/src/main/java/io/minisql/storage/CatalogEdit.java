package io.minisql.storage;

import io.minisql.storage.definition.Definition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.SchemaDefinition;
import io.minisql.storage.definition.SequenceDefinition;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.definition.ViewDefinition;
import io.minisql.storage.journal.Change;
import org.jspecify.annotations.Nullable;

/**
 * Puts an object into a catalog, or takes one out.
 *
 * @param object a {@link Table}, a {@link Sequence} or the definition itself; null to take it out
 */
record CatalogEdit(Definition definition, @Nullable Object object) {
  /** Names an object among those that it could clash with. */
  record Key(Space space, QualifiedName name) {
    // Written out because a record's own equals and hashCode cost start-up time to link.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && space == key.space && name.equals(key.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode() * 31 + space.hashCode();
    }
  }

  enum Space {
    SCHEMA,
    RELATION,
    SEQUENCE,
    INDEX
  }

  static Key schemaKey(String name) {
    return new Key(Space.SCHEMA, new QualifiedName(name, ""));
  }

  static Key keyOf(Definition definition) {
    if (definition instanceof TableDefinition table) {
      return new Key(Space.RELATION, table.name());
    } else if (definition instanceof ViewDefinition view) {
      return new Key(Space.RELATION, view.name());
    } else if (definition instanceof SequenceDefinition sequence) {
      return new Key(Space.SEQUENCE, sequence.name());
    }
    return schemaKey(((SchemaDefinition) definition).name());
  }

  Key key() {
    return keyOf(definition);
  }

  boolean isTemporary() {
    return key().name().isTemporary();
  }

  Change toChange() {
    return object == null ? new Change.Drop(definition) : new Change.Define(definition);
  }
}
