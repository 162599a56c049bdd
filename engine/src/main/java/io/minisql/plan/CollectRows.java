package io.minisql.plan;

import java.util.List;

/** {@code ARRAY(query)}: one row, with an array of the values of a query's one column. */
public final class CollectRows extends UnresolvedPlan {
  public CollectRows(LogicalPlan query) {
    super(List.of(query));
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new CollectRows(newChildren.get(0));
  }
}
