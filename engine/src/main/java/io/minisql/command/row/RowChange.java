package io.minisql.command.row;

import io.minisql.expression.Expression;
import io.minisql.plan.statement.RowAction;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import org.jspecify.annotations.Nullable;

/** Computes a row's new values from the scope's current row, checks them and writes them. */
final class RowChange {
  private final Table table;
  private final TableRules rules;
  private final RowAction.Kind kind;
  private final @Nullable Expression[] values;

  /** A column without a formula gets its default in an insert, and keeps its value in an update. */
  RowChange(Table table, TableRules rules, RowAction.Kind kind, @Nullable Expression[] values) {
    this.table = table;
    this.rules = rules;
    this.kind = kind;
    this.values = values.clone();
    for (int column = 0; kind == RowAction.Kind.INSERT && column < values.length; column++) {
      this.values[column] = values[column] == null ? rules.defaultOf(column) : values[column];
    }
  }

  boolean inserts() {
    return kind == RowAction.Kind.INSERT;
  }

  void insert(RowScope scope) {
    @Nullable Object[] row = compute(scope, new Object[values.length]);
    scope.statement.insert(table, row);
    noteKeys(scope, row);
  }

  /**
   * Updates or deletes a row, and answers as {@link StoreStatement#update} does.
   *
   * @param old the row's values, if the caller has them
   */
  long change(RowScope scope, long rowId, @Nullable Object @Nullable [] old) {
    if (kind == RowAction.Kind.DELETE) {
      return scope.statement.delete(table, rowId);
    }
    @Nullable Object[] row =
        compute(scope, old == null ? scope.statement.fetch(table, rowId) : old.clone());
    long outcome = scope.statement.update(table, rowId, row);
    if (outcome == StoreStatement.DONE) {
      noteKeys(scope, row);
    }
    return outcome;
  }

  private @Nullable Object[] compute(RowScope scope, @Nullable Object[] row) {
    for (int column = 0; column < values.length; column++) {
      Expression value = values[column];
      if (value != null) {
        row[column] = value.eval(scope);
      }
    }
    scope.endRow();
    rules.check(scope, row);
    return row;
  }

  private static void noteKeys(RowScope scope, @Nullable Object[] row) {
    if (scope.keys != null) {
      scope.keys.add(row);
    }
  }
}
