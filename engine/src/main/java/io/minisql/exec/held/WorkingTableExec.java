package io.minisql.exec.held;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.LeafExec;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.task.Lanes;
import io.minisql.expression.Attribute;
import io.minisql.plan.WorkingTable;
import io.minisql.vector.Batch;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads the rows of a recursion's last round, in parallel if they are many. */
public final class WorkingTableExec extends LeafExec {
  private static final int ROWS_PER_LANE = 1 << 15;

  private final WorkingTable table;

  public WorkingTableExec(WorkingTable table) {
    this.table = table;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    RowBuffer rows = context.workingTable(table.name());
    List<Batch> batches = rows.batches();
    AtomicInteger next = new AtomicInteger();
    return new Lanes(
        Math.min(context.threads(), 1 + rows.rowCount() / ROWS_PER_LANE),
        batches.size(),
        false,
        lane ->
            () -> {
              int morsel = next.getAndIncrement();
              if (morsel >= batches.size()) {
                return null;
              }
              lane.startMorsel(morsel);
              return batches.get(morsel);
            });
  }

  @Override
  protected List<Attribute> computeOutput() {
    return table.output();
  }

  @Override
  protected String details() {
    return table.details();
  }
}
