package io.minisql.command.ddl;

import io.minisql.error.SqlError;
import io.minisql.parser.ddl.Constraint;
import io.minisql.parser.ddl.SchemaChange;
import io.minisql.plan.TableName;
import io.minisql.storage.Table;
import io.minisql.storage.TableEditor;
import io.minisql.storage.definition.QualifiedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** DDL on indexes. An index is in its table's schema. */
final class Indexes implements NamedObjects {
  private final Scope scope;

  Indexes(Scope scope) {
    this.scope = scope;
  }

  void create(SchemaChange.CreateIndex statement) {
    Table table = scope.table(statement.name());
    Constraint.Key index = statement.index();
    String schema = statement.indexSchema();
    if (schema != null
        && !table.isTemporary()
        && !QualifiedName.same(schema, table.name().schema())) {
      throw SqlError.INVALID_DEFINITION.with("An index must be in the schema of its table");
    }
    String name = index.name();
    if (index.ifNotExists()
        && name != null
        && scope.objects().tableOfIndex(table.name().sibling(name)) != null) {
      return;
    }
    scope.editor().alter(table).addIndex(name, index.kind(), index.columns(), index.descending());
  }

  @Override
  public boolean exists(TableName name) {
    return tableOf(name) != null;
  }

  @Override
  public void drop(List<TableName> names, boolean cascade) {
    names.forEach(name -> editorOf(name).dropIndex(name.name(), cascade));
  }

  @Override
  public void rename(TableName name, TableName newName) {
    editorOf(name).renameIndex(name.name(), newName.name());
  }

  @Override
  public void comment(TableName name, @Nullable String text) {
    throw SqlError.UNSUPPORTED.with("A comment on an index");
  }

  private TableEditor editorOf(TableName index) {
    Table table = tableOf(index);
    if (table == null) {
      throw SqlError.UNKNOWN_OBJECT.with("index", index);
    }
    return scope.editor().alter(table);
  }

  private @Nullable Table tableOf(TableName index) {
    QualifiedName temporary = new QualifiedName(QualifiedName.TEMPORARY_SCHEMA, index.name());
    Table table = index.schema() == null ? scope.objects().tableOfIndex(temporary) : null;
    return table != null ? table : scope.objects().tableOfIndex(scope.locate(index));
  }
}
