package io.minisql.command.row;

import io.minisql.expression.Expression;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import java.util.List;

/** An UPDATE or a DELETE of the one row that a unique key finds. */
final class ChangeByKey extends WriteCommand {
  private final KeyLookup lookup;
  private final RowChange change;

  ChangeByKey(Table table, KeyLookup lookup, RowChange change) {
    super(table, List.of());
    this.lookup = lookup;
    this.change = change;
  }

  @Override
  long write(RowScope scope) {
    long rowId = lookup.find(scope);
    for (Expression test = lookup.rest; rowId >= 0; test = lookup.whole) {
      scope.row = scope.statement.fetch(table, rowId);
      if (!scope.holds(test)) {
        return 0;
      }
      rowId = change.change(scope, rowId, scope.row);
    }
    return rowId == StoreStatement.DONE ? 1 : 0;
  }

  @Override
  protected String details() {
    return super.details() + " using " + lookup.index().definition().name();
  }
}
