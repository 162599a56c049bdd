package io.minisql.exec.exchange;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.UnaryExec;
import io.minisql.exec.task.Gather;
import io.minisql.exec.task.Lanes;
import java.util.List;

/** Spreads its child's rows anew: into one lane as they come, or by hash once all have come. */
public final class ExchangeExec extends UnaryExec {
  private final Partitioning partitioning;

  public ExchangeExec(Partitioning partitioning, PhysicalPlan child) {
    super(child);
    this.partitioning = partitioning;
  }

  @Override
  public Partitioning outputPartitioning() {
    return partitioning;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Lanes input = child().execute(context, filters);
    if (input.count() > 1 && partitioning instanceof Partitioning.Hash hash) {
      return new Shuffle(this, context.bind(hash.keys(), output()), input, context).output();
    }
    return Gather.of(input, context.statement());
  }

  /** Whether, in these lanes of its output, rows with equal keys are also in the same morsel. */
  public boolean clustersByMorsel(Lanes output) {
    return partitioning instanceof Partitioning.Hash && output.count() > 1;
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new ExchangeExec(partitioning, newChild);
  }

  @Override
  protected String details() {
    return partitioning.toString();
  }
}
