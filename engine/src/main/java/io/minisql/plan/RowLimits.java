package io.minisql.plan;

import java.util.OptionalLong;

/** The most rows that a node can yield. A table's size never counts, since a plan outlives it. */
final class RowLimits {
  private static final long NONE = Long.MAX_VALUE;

  private RowLimits() {}

  static OptionalLong maxRows(LogicalPlan plan) {
    return known(limitOf(plan));
  }

  static OptionalLong maxRowsPerPartition(LogicalPlan plan) {
    if (plan instanceof Union || plan instanceof Project || plan instanceof Filter) {
      long most = 0;
      for (LogicalPlan child : plan.children()) {
        most = Math.max(most, child.maxRowsPerPartition().orElse(NONE));
      }
      return known(most);
    }
    return plan.maxRows();
  }

  private static long limitOf(LogicalPlan plan) {
    if (plan instanceof LocalRelation local) {
      return local.rows().size();
    }
    if (plan instanceof Limit limit) {
      return Math.min(limit.constantCount().orElse(NONE), of(limit.child()));
    }
    if (plan instanceof Aggregate aggregate) {
      return aggregate.keys().isEmpty() ? 1 : of(aggregate.child());
    }
    if (plan instanceof OrderPreservingNode || plan instanceof Sort || plan instanceof Window) {
      return of(plan.children().get(0));
    }
    if (plan instanceof Union) {
      return plan.children().stream().mapToLong(RowLimits::of).reduce(0, RowLimits::sum);
    }
    return plan instanceof Join join ? ofJoin(join) : NONE;
  }

  private static long ofJoin(Join join) {
    long left = of(join.left());
    if (!join.type().yieldsRightColumns() || join.type() == JoinType.LEFT_SINGLE) {
      return left;
    }
    long right = of(join.right());
    long pairs = right != 0 && left > NONE / right ? NONE : left * right;
    long withLeft = join.type().keepsUnmatchedLeft() ? Math.max(pairs, left) : pairs;
    return join.type().keepsUnmatchedRight() ? sum(withLeft, right) : withLeft;
  }

  private static long of(LogicalPlan plan) {
    return plan.maxRows().orElse(NONE);
  }

  private static long sum(long first, long second) {
    return first > NONE - second ? NONE : first + second;
  }

  private static OptionalLong known(long limit) {
    return limit == NONE ? OptionalLong.empty() : OptionalLong.of(limit);
  }
}
