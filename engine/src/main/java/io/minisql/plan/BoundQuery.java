package io.minisql.plan;

import io.minisql.expression.Literal;
import java.util.List;

/** The query of a view that was made with parameters, and the values that they had then. */
public final class BoundQuery extends UnresolvedPlan {
  private final LogicalPlan query;
  private final List<Literal> parameters;

  public BoundQuery(LogicalPlan query, List<Literal> parameters) {
    super(List.of());
    this.query = query;
    this.parameters = parameters;
  }

  public LogicalPlan query() {
    return query;
  }

  public List<Literal> parameters() {
    return parameters;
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
