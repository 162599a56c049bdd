package io.minisql.exec.basic;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.OrderPreservingExec;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.kernel.RowFilter;
import io.minisql.exec.task.Lanes;
import io.minisql.expression.Expression;
import java.util.List;

/** Keeps the rows for which a condition is true. */
public final class FilterExec extends OrderPreservingExec {
  private final Expression condition;

  public FilterExec(Expression condition, PhysicalPlan child) {
    super(child);
    this.condition = condition;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Expression bound = context.bind(condition, child().output());
    return child()
        .execute(context, filters)
        .then(
            (lane, input) -> {
              RowFilter filter = new RowFilter(bound, context.kernelOptions(this));
              return input.map(batch -> batch.with(filter.apply(batch::column, batch.rows())));
            });
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new FilterExec(condition, newChild);
  }

  @Override
  protected String details() {
    return condition.toString();
  }
}
