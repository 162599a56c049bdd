package io.minisql.optimizer.join;

import io.minisql.optimizer.support.Plans;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;

/** Puts each group of adjacent joins into the order that is estimated to cost least. */
public final class ReorderJoins implements Rule<LogicalPlan> {
  /** In the order of the FROM clause, tables without a condition between them would be crossed. */
  @Override
  public boolean required() {
    return true;
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    JoinGroup group = JoinGroup.at(plan);
    if (group == null) {
      return plan.mapChildren(this::apply);
    }
    JoinGraph graph = new JoinGraph(group, this::apply);
    LogicalPlan joined =
        graph.size() == 2
            ? graph.join(graph.input(0), 1, graph.input(1), 2)
            : new JoinSearch(graph).cheapest().build(graph);
    LogicalPlan result = Plans.select(plan.output(), Plans.filter(graph.lastTerms(), joined));
    return result.equals(plan) ? plan : result;
  }
}
