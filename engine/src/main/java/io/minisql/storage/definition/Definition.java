package io.minisql.storage.definition;

import org.jspecify.annotations.Nullable;

/** A named object of the catalog. Tables and views share one set of names. */
public sealed interface Definition
    permits SchemaDefinition, TableDefinition, ViewDefinition, SequenceDefinition {
  @Nullable String comment();
}
