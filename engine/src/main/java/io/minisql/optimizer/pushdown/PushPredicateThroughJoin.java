package io.minisql.optimizer.pushdown;

import io.minisql.expression.And;
import io.minisql.expression.Expression;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/** Moves the terms of a WHERE and of an ON to the side that they read, or into the ON. */
public final class PushPredicateThroughJoin implements Rule<LogicalPlan> {
  @Override
  public boolean required() {
    return true;
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformDown(
        LogicalPlan.class,
        node -> {
          if (node instanceof Filter filter && filter.child() instanceof Join join) {
            return push(filter, And.split(filter.condition()), join);
          }
          return node instanceof Join join ? push(join, List.of(), join) : node;
        });
  }

  private static LogicalPlan push(LogicalPlan original, List<Expression> where, Join join) {
    JoinType type = join.type();
    List<Expression> left = new ArrayList<>();
    List<Expression> right = new ArrayList<>();
    List<Expression> on = new ArrayList<>();
    List<Expression> above = new ArrayList<>();
    // ON cannot remove rows from a side whose unmatched rows are kept.
    for (Expression term : And.split(join.condition())) {
      if (!type.keepsUnmatchedLeft() && fits(term, join.left())) {
        left.add(term);
      } else {
        (!type.keepsUnmatchedRight() && fits(term, join.right()) ? right : on).add(term);
      }
    }
    // WHERE must see the NULLs that stand in for a missing row.
    for (Expression term : where) {
      if (!type.keepsUnmatchedRight() && fits(term, join.left())) {
        left.add(term);
        if (term.references().isEmpty() && !type.keepsUnmatchedLeft()) {
          // A test of parameters may guard arithmetic on them on either side.
          right.add(term);
        }
      } else if (!type.keepsUnmatchedLeft() && fits(term, join.right())) {
        right.add(term);
      } else {
        (type == JoinType.INNER && Safety.isMovable(term) ? on : above).add(term);
      }
    }
    if (left.isEmpty() && right.isEmpty() && above.size() == where.size()) {
      return original;
    }
    return Plans.filter(
        above,
        new Join(
            Plans.filter(left, join.left()),
            Plans.filter(right, join.right()),
            type,
            And.of(on),
            join.mark()));
  }

  private static boolean fits(Expression term, LogicalPlan side) {
    return side.outputSet().containsAll(term.references()) && Safety.isMovable(term);
  }
}
