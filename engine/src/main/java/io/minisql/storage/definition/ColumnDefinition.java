package io.minisql.storage.definition;

import io.minisql.type.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A column of a stored table.
 *
 * @param id stays the same while other columns come and go; the store assigns it
 */
public record ColumnDefinition(
    int id,
    String name,
    DataType type,
    boolean nullable,
    @Nullable String defaultSql,
    @Nullable Identity identity,
    @Nullable String comment) {

  /** A nullable column with no default. */
  public static ColumnDefinition of(String name, DataType type) {
    return new ColumnDefinition(0, name, type, true, null, null, null);
  }

  public ColumnDefinition withId(int other) {
    return new ColumnDefinition(other, name, type, nullable, defaultSql, identity, comment);
  }

  public ColumnDefinition withName(String other) {
    return new ColumnDefinition(id, other, type, nullable, defaultSql, identity, comment);
  }

  public ColumnDefinition withType(DataType other) {
    return new ColumnDefinition(id, name, other, nullable, defaultSql, identity, comment);
  }

  public ColumnDefinition withNullable(boolean other) {
    return new ColumnDefinition(id, name, type, other, defaultSql, identity, comment);
  }

  public ColumnDefinition withDefault(@Nullable String other) {
    return new ColumnDefinition(id, name, type, nullable, other, identity, comment);
  }

  public ColumnDefinition withIdentity(@Nullable Identity other) {
    return new ColumnDefinition(id, name, type, nullable, defaultSql, other, comment);
  }

  public ColumnDefinition withComment(@Nullable String other) {
    return new ColumnDefinition(id, name, type, nullable, defaultSql, identity, other);
  }
}
