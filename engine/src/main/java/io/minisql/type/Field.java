package io.minisql.type;

/** A named column of a schema, or a member of a STRUCT. */
public record Field(String name, DataType type, boolean nullable) {
  public Field(String name, DataType type) {
    this(name, type, true);
  }

  @Override
  public String toString() {
    return name + " " + type;
  }
}
