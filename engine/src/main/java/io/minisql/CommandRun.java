package io.minisql;

import io.minisql.command.row.GeneratedKeys;
import io.minisql.command.row.RowScope;
import io.minisql.command.row.WriteCommand;
import io.minisql.error.SqlError;
import io.minisql.plan.BatchStream;
import io.minisql.plan.statement.Statement;
import io.minisql.plan.statement.WriteStatement;
import io.minisql.source.StatementContext;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The run of a statement that is no query: all its work is done before its first row is read. */
final class CommandRun implements StatementRun {
  private final Transactions transactions;
  private final StatementContext context;
  private final Supplier<KeptPlan> planning;
  private final @Nullable GeneratedKeys keys;
  private final boolean writesRows;
  private @Nullable Schema schema;

  CommandRun(
      Statement statement,
      Transactions transactions,
      StatementContext context,
      Supplier<KeptPlan> planning,
      @Nullable GeneratedKeys keys) {
    this.transactions = transactions;
    this.context = context;
    this.planning = planning;
    this.keys = keys;
    this.writesRows = statement instanceof WriteStatement;
  }

  @Override
  public Schema schema() {
    if (schema == null) {
      schema =
          writesRows
              ? Schema.of()
              : transactions.whilePlanning(context, () -> planning.get().schema());
    }
    return schema;
  }

  @Override
  public boolean isStreaming() {
    return false;
  }

  @Override
  public BatchStream start() {
    Batch rows = transactions.run(context, this::attempt);
    if (keys != null) {
      keys.keep();
    }
    return BatchStream.of(rows);
  }

  private Batch attempt() {
    KeptPlan plan = planning.get();
    if (schema != null && !schema.equals(plan.schema())) {
      throw SqlError.RESULT_CHANGED.with();
    }
    schema = plan.schema();
    if (plan.command() instanceof WriteCommand write) {
      context.setUpdateCount(write.run(new RowScope(context, keys)));
      return Batch.EMPTY;
    }
    return Batch.ofRows(schema.types(), Objects.requireNonNull(plan.command()).run(context));
  }
}
