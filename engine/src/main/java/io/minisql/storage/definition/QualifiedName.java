package io.minisql.storage.definition;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An object's name within a schema. Both parts keep their case, and match without it. */
public record QualifiedName(String schema, String name) {
  /** The schema that every database has. */
  public static final String DEFAULT_SCHEMA = "PUBLIC";

  /** The schema of objects that belong to one session and are never logged. */
  public static final String TEMPORARY_SCHEMA = "temp";

  /** A name in the default schema. */
  public static QualifiedName of(String name) {
    return new QualifiedName(DEFAULT_SCHEMA, name);
  }

  /** The form in which names are compared. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  public static boolean same(String left, String right) {
    return fold(left).equals(fold(right));
  }

  public boolean isTemporary() {
    return same(schema, TEMPORARY_SCHEMA);
  }

  /** Another name in the same schema. */
  public QualifiedName sibling(String other) {
    return new QualifiedName(schema, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof QualifiedName that
        && same(name, that.name)
        && same(schema, that.schema);
  }

  @Override
  public int hashCode() {
    return fold(schema).hashCode() * 31 + fold(name).hashCode();
  }

  @Override
  public String toString() {
    return same(schema, DEFAULT_SCHEMA) ? name : schema + "." + name;
  }
}
