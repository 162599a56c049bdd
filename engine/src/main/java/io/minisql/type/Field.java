package io.minisql.type;

import org.jspecify.annotations.Nullable;

/** A named column of a schema, or a member of a STRUCT. */
public record Field(String name, DataType type, boolean nullable) {
  public Field(String name, DataType type) {
    this(name, type, true);
  }

  // Written out because a record's own equals and hashCode cost start-up time to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field
        && name.equals(field.name)
        && type.equals(field.type)
        && nullable == field.nullable;
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + type.hashCode();
  }

  @Override
  public String toString() {
    return name + " " + type;
  }
}
