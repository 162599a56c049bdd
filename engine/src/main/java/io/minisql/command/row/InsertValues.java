package io.minisql.command.row;

import io.minisql.plan.statement.RowAction;
import java.util.function.Consumer;

/** Inserts the rows of a VALUES list, one at a time. */
final class InsertValues extends WriteCommand {
  private final ValueRows rows;
  private final Consumer<RowScope> insert;

  InsertValues(Target target, ValueRows rows) {
    super(target.table, rows.queries());
    this.rows = rows;
    this.insert = rows.change(target, RowAction.Kind.INSERT)::insert;
  }

  @Override
  long write(RowScope scope) {
    return rows.forEach(scope, insert);
  }
}
