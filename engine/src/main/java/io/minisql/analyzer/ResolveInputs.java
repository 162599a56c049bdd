package io.minisql.analyzer;

import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/** Analyzes a node's children, so that the other rules can read their columns. */
final class ResolveInputs implements Rule<LogicalPlan> {
  private final Analyzer analyzer;

  ResolveInputs(Analyzer analyzer) {
    this.analyzer = analyzer;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    List<LogicalPlan> inputs = new ArrayList<>();
    for (LogicalPlan child : node.children()) {
      inputs.add(analyzer.resolveNode(child));
    }
    return node.withChildren(inputs);
  }
}
