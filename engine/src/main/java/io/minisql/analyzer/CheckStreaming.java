package io.minisql.analyzer;

import io.minisql.error.Origin;
import io.minisql.error.SqlError;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.RecursiveUnion;
import io.minisql.plan.Sort;
import io.minisql.plan.Union;
import io.minisql.plan.Window;

/** Refuses the steps that must read all of an input, when that input has no end. */
final class CheckStreaming {
  private CheckStreaming() {}

  static void check(LogicalPlan plan) {
    for (LogicalPlan node : plan.collect(LogicalPlan.class)) {
      if (node instanceof Sort sort) {
        requireBounded(sort.child(), "ORDER BY", node.origin());
      } else if (node instanceof Aggregate aggregate) {
        requireBounded(aggregate.child(), "Grouping or DISTINCT", node.origin());
      } else if (node instanceof Window window) {
        requireBounded(window.child(), "A window function", node.origin());
      } else if (node instanceof Join join) {
        checkJoin(join);
      } else if (node instanceof RecursiveUnion) {
        node.children().forEach(part -> requireBounded(part, "A recursive query", node.origin()));
      } else if (node instanceof Union) {
        for (LogicalPlan early : node.children().subList(0, node.children().size() - 1)) {
          requireBounded(early, "A query of UNION ALL before the last", early.origin());
        }
      }
    }
  }

  /**
   * A stream can only probe, and the other side's unmatched rows would have to wait for its end.
   */
  private static void checkJoin(Join join) {
    if (join.left().isUnbounded()) {
      requireBounded(join.right(), "A join of two streams", join.origin());
    }
    if (join.type().keepsUnmatchedRight()) {
      requireBounded(join.left(), "This join", join.origin());
    }
    if (join.type() != JoinType.INNER && join.type() != JoinType.RIGHT) {
      requireBounded(join.right(), "This join", join.origin());
    }
  }

  static void requireBounded(LogicalPlan input, String step, Origin place) {
    if (input.isUnbounded()) {
      throw SqlError.NEVER_FINISHES
          .with(step)
          .hint("Give the stream a LIMIT first, in a derived table.")
          .at(place);
    }
  }
}
