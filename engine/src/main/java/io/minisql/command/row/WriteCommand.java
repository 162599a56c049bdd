package io.minisql.command.row;

import io.minisql.expression.Attribute;
import io.minisql.source.StatementContext;
import io.minisql.storage.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes the rows of a table, and counts them. */
public abstract class WriteCommand extends KeptCommand {
  final Table table;

  WriteCommand(Table table, List<InnerQuery> queries) {
    super(queries);
    this.table = table;
  }

  /** Does the work, and gives the update count. */
  public final long run(RowScope scope) {
    // Also when no row would change, so that a refusal does not depend on the data.
    if (!table.isTemporary()) {
      scope.statement.requireWritable(table.name());
    }
    if (scope.keys != null) {
      scope.keys.begin(table);
    }
    return write(scope);
  }

  @Override
  public final List<List<@Nullable Object>> run(StatementContext context) {
    context.setUpdateCount(run(new RowScope(context, null)));
    return List.of();
  }

  abstract long write(RowScope scope);

  @Override
  protected final List<Attribute> computeOutput() {
    return List.of();
  }

  @Override
  protected String details() {
    return table.name().toString();
  }
}
