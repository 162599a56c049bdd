package io.minisql.command.ddl;

import io.minisql.command.row.TableExpressions;
import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.BatchStream;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.storage.BulkInsert;
import io.minisql.storage.Table;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.TypeKind;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** The query of CREATE TABLE AS: the columns that it gives the table, and its rows. */
final class QueryLoad {
  private final Scope scope;
  private final LogicalPlan query;
  private final List<ColumnDefinition> columns = new ArrayList<>();

  /** Declared columns pair up with the query's by position. */
  QueryLoad(Scope scope, LogicalPlan written, List<ColumnDefinition> declared) {
    this.scope = scope;
    this.query = scope.analyze(written);
    if (query.isUnbounded()) {
      throw SqlError.NEVER_FINISHES.with("CREATE TABLE AS");
    }
    List<Field> fields = query.schema().fields();
    if (!declared.isEmpty() && declared.size() != fields.size()) {
      throw SqlError.COLUMN_COUNT.with("The query", fields.size(), declared.size());
    }
    for (Field field : fields) {
      DataType type = field.type().is(TypeKind.NULL) ? DataType.VARCHAR : field.type();
      ColumnDefinition column =
          declared.isEmpty()
              ? ColumnDefinition.of(field.name(), type)
              : declared.get(columns.size());
      columns.add(column.type().is(TypeKind.NULL) ? column.withType(type) : column);
    }
  }

  List<ColumnDefinition> columns() {
    return columns;
  }

  void into(Table table) {
    TableExpressions expressions = scope.expressionsOf(table);
    List<NamedExpression> values = new ArrayList<>();
    for (Attribute value : query.output()) {
      ColumnDefinition column = columns.get(values.size());
      values.add(new Alias(expressions.assigned(value, column), column.name()));
    }
    BulkInsert insert = scope.statement().bulkInsert(table);
    scope
        .context()
        .withoutKeepingColumns(
            () -> {
              try (BatchStream rows = scope.runner().apply(new Project(values, query))) {
                for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                  insert.append(batch);
                }
              }
              return insert;
            })
        .finish();
  }
}
