package io.minisql.analyzer;

import io.minisql.expression.Literal;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UnresolvedPlan;
import io.minisql.plan.statement.CacheTable;
import io.minisql.plan.statement.CreateView;
import io.minisql.plan.statement.Statement;
import java.util.List;

/** The query of a view that was made with parameters, and the values that they had then. */
final class BoundQuery extends UnresolvedPlan {
  private final LogicalPlan query;
  private final List<Literal> parameters;

  private BoundQuery(LogicalPlan query, List<Literal> parameters) {
    super(List.of());
    this.query = query;
    this.parameters = parameters;
  }

  /** Fixes the parameters of a query that will outlive its statement. */
  static LogicalPlan bindParameters(Statement statement, Analysis analysis) {
    if (analysis.context().parameters().isEmpty()) {
      return statement;
    }
    if (statement instanceof CreateView view) {
      return view.withQuery(new BoundQuery(view.query(), analysis.parameterValues()))
          .at(statement.origin());
    }
    if (statement instanceof CacheTable cache && cache.query() != null) {
      return new CacheTable(
              cache.name(), new BoundQuery(cache.query(), analysis.parameterValues()), cache.lazy())
          .at(statement.origin());
    }
    return statement;
  }

  LogicalPlan resolveIn(Environment environment) {
    return environment.binding(parameters).resolve(query);
  }

  @Override
  protected List<LogicalPlan> innerChildren() {
    return List.of(query);
  }

  @Override
  protected List<?> arguments() {
    return List.of(query, parameters);
  }
}
