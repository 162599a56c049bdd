package io.minisql.command.row;

import io.minisql.analyzer.Analyzer;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.storage.Sequence;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The defaults and CHECK constraints of one version of a table, compiled from their text. */
public final class TableRules {

  private final Expression[] defaults;
  private final List<Consumer<RowScope>> checks;
  private final Expression[] fits;

  /** Throws if a default or a CHECK has no meaning. */
  public TableRules(Table table, Analyzer analyzer, StoreStatement statement) {
    TableExpressions expressions = new TableExpressions(table, analyzer, statement);
    List<ColumnDefinition> columns = table.definition().columns();
    defaults = new Expression[columns.size()];
    fits = new Expression[columns.size()];
    for (int position = 0; position < defaults.length; position++) {
      ColumnDefinition column = columns.get(position);
      Sequence identity = table.identity(position);
      defaults[position] =
          identity == null || column.defaultSql() != null
              ? expressions.defaultOf(column)
              : expressions.assigned(Formulas.next(identity), column);
      fits[position] =
          expressions.assigned(new BoundReference(position, unbounded(column.type())), column);
    }
    checks = table.definition().checks().stream().map(expressions::check).toList();
  }

  /** A column's default or next identity value, in its type. */
  public Expression defaultOf(int column) {
    return defaults[column];
  }

  boolean hasChecks() {
    return !checks.isEmpty();
  }

  /** Throws if a row makes a CHECK false. It becomes the scope's current row. */
  public void check(RowScope scope, @Nullable Object[] row) {
    scope.row = row;
    for (int index = 0; index < checks.size(); index++) {
      checks.get(index).accept(scope);
    }
  }

  /** Throws if a value that came from another column of its family is too large for its own. */
  void checkSizes(RowScope scope, @Nullable Object[] row) {
    scope.row = row;
    for (Expression cast : fits) {
      Object unused = cast.eval(scope);
    }
  }

  private static DataType unbounded(DataType type) {
    if (type.isInteger()) {
      return DataType.BIGINT;
    }
    if (type.isDecimal()) {
      return DataType.decimal(DataType.MAX_PRECISION, type.scale());
    }
    return type.is(TypeKind.VARCHAR) && type.precision() > 0 ? DataType.VARCHAR : type;
  }
}
