package io.minisql;

import io.minisql.command.row.KeyQuery;
import io.minisql.command.row.RowScope;
import io.minisql.error.SqlError;
import io.minisql.exec.Execution;
import io.minisql.plan.BatchStream;
import io.minisql.source.StatementContext;
import io.minisql.storage.StoreStatement;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A query's run: it is planned and executed under one snapshot of the stored tables. */
final class QueryRun implements StatementRun {
  private final StatementContext context;
  private final Stage<KeptPlan> plan;
  private final Supplier<StatementRun> asWriter;

  /** The last gives the same query as a statement that commits what it draws from sequences. */
  QueryRun(
      Transactions transactions,
      StatementContext context,
      Supplier<KeptPlan> planning,
      Supplier<StatementRun> asWriter) {
    this.asWriter = asWriter;
    this.context = context;
    this.plan =
        new Stage<>(
            () -> {
              transactions.startQuery(context);
              return planning.get();
            });
  }

  @Override
  public Schema schema() {
    return plan.get().schema();
  }

  @Override
  public boolean isStreaming() {
    return plan.get().streaming();
  }

  @Override
  public BatchStream start() {
    KeptPlan planned = plan.get();
    if (planned.drawsValues()) {
      // The parser cannot see a sequence inside a view or a DataFrame.
      StatementRun writer = asWriter.get();
      if (!writer.schema().equals(planned.schema())) {
        throw SqlError.RESULT_CHANGED.with();
      }
      return writer.start();
    }
    if (planned.streaming() && !planned.readsStoredTables()) {
      // A snapshot that is never let go would keep every dead row of the database.
      StoreStatement.of(context).close();
    }
    KeyQuery lookup = planned.lookup();
    if (lookup == null) {
      return Execution.start(Objects.requireNonNull(planned.physical()), context, false);
    }
    @Nullable Object[] row = lookup.read(new RowScope(context, null));
    return BatchStream.of(
        row == null
            ? Batch.EMPTY
            : Batch.ofRows(planned.schema().types(), List.of(Arrays.asList(row))));
  }
}
