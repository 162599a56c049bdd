package io.minisql.command.ddl;

import io.minisql.plan.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What DDL does alike to each kind of object. A name that finds nothing is an error. */
interface NamedObjects {
  boolean exists(TableName name);

  void drop(List<TableName> names, boolean cascade);

  void rename(TableName name, TableName newName);

  void comment(TableName name, @Nullable String text);
}
