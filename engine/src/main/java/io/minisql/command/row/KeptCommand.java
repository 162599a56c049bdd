package io.minisql.command.row;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.RunnableCommand;
import java.util.List;

/** A command that holds no value of its parameters, so that it can run many times. */
public abstract class KeptCommand extends RunnableCommand {
  private final List<InnerQuery> queries;

  KeptCommand(List<InnerQuery> queries) {
    this.queries = queries;
  }

  /** The analyzed queries that it runs. Without any, it needs no {@link StatementContext}. */
  public final List<LogicalPlan> queries() {
    return queries.stream().map(InnerQuery::analyzed).toList();
  }

  final List<InnerQuery> innerQueries() {
    return queries;
  }

  @Override
  protected final List<LogicalPlan> innerChildren() {
    return queries();
  }
}
