package io.minisql.optimizer.operator;

import io.minisql.expression.Alias;
import io.minisql.expression.NamedExpression;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Expand;
import io.minisql.plan.Filter;
import io.minisql.plan.Generate;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Sort;
import io.minisql.plan.Union;
import io.minisql.plan.Window;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/** Replaces what can have no rows by an empty relation, so that nothing is read for it. */
public final class PropagateEmptyRelation implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.contains(LocalRelation.class) || plan.contains(Limit.class)
        ? plan.transformUp(LogicalPlan.class, PropagateEmptyRelation::rewrite)
        : plan;
  }

  private static LogicalPlan rewrite(LogicalPlan node) {
    if (yieldsNothing(node)) {
      return LocalRelation.empty(node.output());
    }
    if (node instanceof Join join && join.type() == JoinType.LEFT_ANTI && isEmpty(join.right())) {
      return join.left();
    }
    if (node instanceof Union union) {
      List<LogicalPlan> branches =
          union.children().stream().filter(branch -> !isEmpty(branch)).toList();
      if (branches.size() > 1) {
        return union.withChildren(branches);
      }
      List<NamedExpression> columns = new ArrayList<>();
      for (int i = 0; i < union.output().size(); i++) {
        columns.add(Alias.as(branches.get(0).output().get(i), union.output().get(i)));
      }
      return new Project(columns, branches.get(0));
    }
    return node;
  }

  private static boolean yieldsNothing(LogicalPlan node) {
    if (node instanceof Join join) {
      boolean noLeft = isEmpty(join.left());
      boolean noRight = isEmpty(join.right());
      return (noLeft || noRight)
          && (noLeft || !join.type().keepsUnmatchedLeft())
          && (noRight || !join.type().keepsUnmatchedRight());
    }
    if (node instanceof Limit limit) {
      // An invalid count or offset must still be refused.
      return limit.constantCount().isPresent()
          && limit.constantOffset().isPresent()
          && Plans.hasAtMost(0, limit);
    }
    boolean needsInput =
        node instanceof Project
            || node instanceof Filter
            || node instanceof Sort
            || node instanceof Generate
            || node instanceof Window
            || node instanceof Expand
            || node instanceof Union
            || (node instanceof Aggregate aggregate && !aggregate.keys().isEmpty());
    return needsInput && node.children().stream().allMatch(PropagateEmptyRelation::isEmpty);
  }

  private static boolean isEmpty(LogicalPlan plan) {
    return plan instanceof LocalRelation local && local.rows().isEmpty();
  }
}
