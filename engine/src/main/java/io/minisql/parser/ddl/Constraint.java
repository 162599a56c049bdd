package io.minisql.parser.ddl;

import io.minisql.plan.TableName;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.ReferentialAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constraint or an index to add. Without a name it gets one made up. */
public sealed interface Constraint {
  @Nullable String name();

  boolean ifNotExists();

  /** A primary key, a unique constraint or an index. */
  record Key(
      @Nullable String name,
      boolean ifNotExists,
      IndexKind kind,
      List<String> columns,
      List<Boolean> descending)
      implements Constraint {}

  record Check(@Nullable String name, boolean ifNotExists, String sql) implements Constraint {}

  /** Without parent columns it refers to the parent's primary key. */
  record Reference(
      @Nullable String name,
      boolean ifNotExists,
      List<String> columns,
      TableName parent,
      List<String> parentColumns,
      ReferentialAction onDelete,
      ReferentialAction onUpdate)
      implements Constraint {}
}
