package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Prefilter;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * A term that can fail, such as {@code a.x / a.y > 1}, stays above a join, where it sees only the
 * joined rows. This puts a copy that cannot fail on the side that it reads.
 */
public final class InferPrefilters implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Join.class, InferPrefilters::fromOn)
        .transformUp(Filter.class, InferPrefilters::fromWhere);
  }

  private static LogicalPlan fromOn(Join join) {
    JoinType type = join.type();
    return prefiltered(
        join, join.condition(), !type.keepsUnmatchedLeft(), !type.keepsUnmatchedRight());
  }

  private static LogicalPlan fromWhere(Filter filter) {
    if (!(filter.child() instanceof Join join)) {
      return filter;
    }
    JoinType type = join.type();
    return filter.withChild(
        prefiltered(
            join, filter.condition(), !type.keepsUnmatchedRight(), !type.keepsUnmatchedLeft()));
  }

  private static LogicalPlan prefiltered(
      Join join, Expression condition, boolean left, boolean right) {
    return join.withChildren(
        List.of(
            left ? prefiltered(join.left(), condition) : join.left(),
            right ? prefiltered(join.right(), condition) : join.right()));
  }

  private static LogicalPlan prefiltered(LogicalPlan side, Expression condition) {
    List<Expression> copies = new ArrayList<>();
    for (Expression term : And.split(condition)) {
      if (term.deterministic()
          && Safety.failsOnSomeRows(term)
          && !term.references().isEmpty()
          && side.outputSet().containsAll(term.references())
          && !mayBeJoinKey(term)) {
        copies.add(new Prefilter(term));
      }
    }
    return Plans.filter(copies, side);
  }

  private static boolean mayBeJoinKey(Expression term) {
    return term instanceof Comparison comparison
        && comparison.isEquality()
        && !comparison.left().references().isEmpty()
        && !comparison.right().references().isEmpty();
  }
}
