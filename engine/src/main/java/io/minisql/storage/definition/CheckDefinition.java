package io.minisql.storage.definition;

/** A CHECK constraint, which the SQL layer compiles and tests. */
public record CheckDefinition(String name, String sql) {}
