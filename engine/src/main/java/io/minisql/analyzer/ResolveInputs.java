package io.minisql.analyzer;

import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.Lateral;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UsingJoin;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Analyzes a node's children, so that the other rules can read their columns. */
final class ResolveInputs implements Rule<LogicalPlan> {
  private final Analyzer analyzer;
  private final Environment environment;

  ResolveInputs(Analyzer analyzer, Environment environment) {
    this.analyzer = analyzer;
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    List<LogicalPlan> inputs = new ArrayList<>();
    for (LogicalPlan child : node.children()) {
      Environment scope = environment;
      if (!(child instanceof Lateral) && joinType(child) == null) {
        scope = environment.withoutNeighbours();
      } else if (inputs.size() == 1 && showsLeftToRight(joinType(node))) {
        scope = environment.beside(inputs.get(0));
      }
      inputs.add((scope == environment ? analyzer : new Analyzer(scope)).resolveNode(child));
    }
    return node.withChildren(inputs);
  }

  /** A right row that is kept without a match has no left row to read. */
  private static boolean showsLeftToRight(@Nullable JoinType type) {
    return type != null && !type.keepsUnmatchedRight();
  }

  private static @Nullable JoinType joinType(LogicalPlan node) {
    return node instanceof Join join
        ? join.type()
        : node instanceof UsingJoin using ? using.type() : null;
  }
}
