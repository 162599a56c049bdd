package io.minisql.optimizer.join;

import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.In;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.List;
import java.util.Set;

/**
 * An outer join need not keep unmatched rows that a condition above would reject for their NULLs.
 */
public final class EliminateOuterJoin implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return rewrite(plan, Literal.TRUE);
  }

  /** Only the plan's rows that meet the given condition make any difference above it. */
  private static LogicalPlan rewrite(LogicalPlan plan, Expression above) {
    if (plan instanceof Join join) {
      return rewriteJoin(join, above);
    }
    Expression below =
        plan instanceof Filter filter
            ? both(above, filter.condition())
            : plan instanceof Project ? above : Literal.TRUE;
    return plan.mapChildren(child -> rewrite(child, below));
  }

  private static LogicalPlan rewriteJoin(Join join, Expression above) {
    JoinType type = join.type();
    if (type == JoinType.LEFT || type == JoinType.RIGHT || type == JoinType.FULL) {
      boolean keepsLeft = type.keepsUnmatchedLeft() && !rejects(above, join.right().outputSet());
      boolean keepsRight = type.keepsUnmatchedRight() && !rejects(above, join.left().outputSet());
      type =
          keepsLeft
              ? (keepsRight ? JoinType.FULL : JoinType.LEFT)
              : (keepsRight ? JoinType.RIGHT : JoinType.INNER);
    }
    // Without one of its rows a side may be padded with NULLs instead, which is not the same.
    Expression forLeft =
        both(
            type.keepsUnmatchedRight() ? Literal.TRUE : above,
            type.keepsUnmatchedLeft() ? Literal.TRUE : join.condition());
    Expression forRight =
        both(
            type.keepsUnmatchedLeft() ? Literal.TRUE : above,
            type.keepsUnmatchedRight() ? Literal.TRUE : join.condition());
    LogicalPlan left = rewrite(join.left(), forLeft);
    LogicalPlan right = rewrite(join.right(), forRight);
    return type == join.type()
        ? join.withChildren(List.of(left, right))
        : new Join(left, right, type, join.condition());
  }

  private static Expression both(Expression first, Expression second) {
    return new And(List.of(first, second));
  }

  /** Whether the condition is never true when all these columns are NULL. */
  private static boolean rejects(Expression condition, Set<Attribute> nulls) {
    if (condition instanceof And) {
      return condition.children().stream().anyMatch(term -> rejects(term, nulls));
    }
    if (condition instanceof Or) {
      return condition.children().stream().allMatch(term -> rejects(term, nulls));
    }
    return isNull(
        condition instanceof IsNull test && test.negated() ? test.child(0) : condition, nulls);
  }

  private static boolean isNull(Expression value, Set<Attribute> nulls) {
    if (value instanceof Attribute column) {
      return nulls.contains(column);
    }
    if (value instanceof In in) {
      return isNull(in.value(), nulls);
    }
    return value.propagatesNull()
        && value.children().stream().anyMatch(child -> isNull(child, nulls));
  }
}
