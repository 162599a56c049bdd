package io.minisql.command.row;

import io.minisql.expression.Expression;
import io.minisql.plan.statement.RowAction;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows that an INSERT or a MERGE by key brings, cast to the types of their columns. */
interface NewRows {
  /** The table's column for each value of a row. */
  int[] columns();

  List<InnerQuery> queries();

  /** Makes each row in turn the scope's current one, and gives their number. */
  long forEach(RowScope scope, Consumer<RowScope> action);

  /** The change that puts a row's values in their columns. */
  default RowChange change(Target target, RowAction.Kind kind) {
    @Nullable Expression[] values = new Expression[target.width()];
    int[] columns = columns();
    for (int index = 0; index < columns.length; index++) {
      values[columns[index]] = target.slot(index, columns[index]);
    }
    return target.change(kind, values);
  }
}
