package io.minisql;

import io.minisql.plan.BatchStream;
import io.minisql.source.StatementContext;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The run of a statement that is no query: all its work is done before its first row is read. */
final class CommandRun implements StatementRun {
  private final Transactions transactions;
  private final StatementContext context;
  private final Supplier<KeptPlan> planning;
  private final Stage<Schema> schema;

  CommandRun(Transactions transactions, StatementContext context, Supplier<KeptPlan> planning) {
    this.transactions = transactions;
    this.context = context;
    this.planning = planning;
    this.schema =
        new Stage<>(() -> transactions.whilePlanning(context, () -> planning.get().schema()));
  }

  @Override
  public Schema schema() {
    return schema.get();
  }

  @Override
  public boolean isStreaming() {
    return false;
  }

  @Override
  public BatchStream start() {
    Schema columns = schema();
    List<List<@Nullable Object>> rows =
        transactions.run(context, () -> planning.get().command().run(context));
    return BatchStream.of(Batch.ofRows(columns.types(), rows));
  }
}
