package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.join.JoinSpec;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Semi, anti and existence joins that have a key, NOT IN among them. */
final class LeftSemiJoin implements Strategy {
  private static final String NAME = "LeftSemiJoinHash";

  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    if (!(plan instanceof Join join) || join.type().yieldsRightColumns()) {
      return null;
    }
    Comparison key = notInKey(join);
    if (key == null) {
      return Joins.byHash(NAME, join, planner);
    }
    JoinSpec spec =
        new JoinSpec(join.type(), false, List.of(key), Literal.TRUE, true, join.output());
    return Joins.plan(NAME, spec, join, planner);
  }

  /** The equality of an anti join on {@code a = b OR (a = b) IS NULL}. */
  private static @Nullable Comparison notInKey(Join join) {
    List<Expression> terms = Or.split(join.condition());
    if (join.type() != JoinType.LEFT_ANTI
        || terms.size() != 2
        || !terms.get(1).equals(new IsNull(terms.get(0), false))) {
      return null;
    }
    Comparison key = Joins.asKey(terms.get(0), join);
    return key != null && key.propagatesNull() ? key : null;
  }
}
