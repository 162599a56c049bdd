package io.minisql.analyzer;

import io.minisql.plan.BoundQuery;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.statement.CacheTable;
import io.minisql.plan.statement.CreateView;
import io.minisql.plan.statement.Statement;

/** Fixes the parameters of a query that will outlive its statement. */
final class LastingQueries {
  private LastingQueries() {}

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
}
