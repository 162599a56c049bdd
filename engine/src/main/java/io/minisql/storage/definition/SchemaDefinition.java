package io.minisql.storage.definition;

import org.jspecify.annotations.Nullable;

/** A schema. */
public record SchemaDefinition(String name, @Nullable String comment) implements Definition {}
