package io.minisql.parser.ddl;

import io.minisql.plan.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of {@code ALTER TABLE}. */
public sealed interface TableChange {
  /** New columns go before or after the neighbour; without one, before or after all. */
  record Add(
      TableElements elements, boolean ifNotExists, boolean before, @Nullable String neighbour)
      implements TableChange {}

  record DropColumns(List<String> names, boolean ifExists, boolean cascade)
      implements TableChange {}

  /** Without a name it drops the primary key. */
  record DropConstraint(@Nullable String name, boolean ifExists, boolean cascade)
      implements TableChange {}

  record RenameTable(TableName newName) implements TableChange {}

  record RenameConstraint(String name, String newName) implements TableChange {}

  record AlterColumn(String name, boolean ifExists, ColumnChange change) implements TableChange {}
}
