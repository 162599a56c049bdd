package io.minisql.exec.sort;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.UnaryExec;
import io.minisql.exec.hash.KeyRange;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.SortOrder;
import io.minisql.plan.Limit;
import java.util.List;
import java.util.function.Consumer;

/** Sorts each lane's rows. */
public class SortExec extends UnaryExec {
  private final List<SortOrder> order;

  public SortExec(List<SortOrder> order, PhysicalPlan child) {
    super(child);
    this.order = order;
  }

  @Override
  public final List<SortOrder> outputOrdering() {
    return order;
  }

  @Override
  public final Partitioning outputPartitioning() {
    return child().outputPartitioning();
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    return sort(child().execute(context, filters), Limit.ALL, bound -> {}, context);
  }

  /**
   * Each lane keeps its first so many rows, and reports each bound that it finds on the first key.
   */
  final Lanes sort(Lanes input, long kept, Consumer<KeyRange> onBound, ExecutionContext context) {
    List<Expression> columns = RowOrder.withKeys(order, output(), context);
    RowOrder rowOrder = new RowOrder(order, output().size());
    return input.then(
        (lane, rows) -> {
          Operator keyed = rows.map(new Projection(columns, context.kernelOptions(this))::apply);
          SortOperator.Job job =
              new SortOperator.Job(rowOrder, RowBuffer.typesOf(columns), kept, onBound);
          return new SortOperator(keyed, job, context.reserve(this, lane), context);
        });
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new SortExec(order, newChild);
  }

  @Override
  protected String details() {
    return order.toString();
  }
}
