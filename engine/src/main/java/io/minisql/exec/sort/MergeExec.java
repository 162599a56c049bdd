package io.minisql.exec.sort;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.UnaryExec;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Stage;
import io.minisql.expression.Expression;
import io.minisql.expression.SortOrder;
import io.minisql.memory.Reservation;
import java.util.List;

/** Merges lanes that are each in order into one lane in that order. */
public final class MergeExec extends UnaryExec {
  private final List<SortOrder> order;

  public MergeExec(List<SortOrder> order, PhysicalPlan child) {
    super(child);
    this.order = order;
  }

  @Override
  public List<SortOrder> requiredOrdering() {
    return order;
  }

  @Override
  public List<SortOrder> outputOrdering() {
    return order;
  }

  @Override
  public Partitioning outputPartitioning() {
    return Partitioning.SINGLE;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Lanes input = child().execute(context, filters);
    if (input.count() == 1) {
      return input;
    }
    List<Expression> columns = RowOrder.withKeys(order, output(), context);
    Reservation memory = context.reserve(this);
    RowBuffer runs = new RowBuffer(RowBuffer.typesOf(columns), memory);
    int[] runLengths = new int[input.count()];
    Lanes collecting =
        input.then(
            (lane, rows) ->
                rows.map(new Projection(columns, context.kernelOptions(this))::apply)
                    .drainTo(
                        batch -> {
                          runs.add(batch, lane.index());
                          runLengths[lane.index()] += batch.rowCount();
                        }));
    Stage stage = new Stage(context.profile(this, collecting), context.statement(), () -> {});
    RowOrder rowOrder = new RowOrder(order, output().size());
    return Lanes.single(
        lane -> {
          lane.onClose(memory::close);
          return stage.then(
              lane, () -> new RunMerger(runs.drain(), runLengths, rowOrder, context.batchRows()));
        });
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new MergeExec(order, newChild);
  }

  @Override
  protected String details() {
    return order.toString();
  }
}
