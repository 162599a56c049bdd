package io.minisql.optimizer.subquery;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.optimizer.support.Calls;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.Columns;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.Project;
import io.minisql.plan.SubqueryExpression;
import io.minisql.plan.Union;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rewrites the subqueries in the condition of a join that is not inner. */
record OuterJoinConditions(Calls calls, UnaryOperator<LogicalPlan> rewriteNode) {
  /** Each subquery is joined to the side whose columns it reads. */
  LogicalPlan rewrite(Join join) {
    if (join.condition().collect(SubqueryExpression.class).stream()
        .anyMatch(query -> reads(query, join.left()) && reads(query, join.right()))) {
      return asLateral(join);
    }
    SubqueryJoins left = new SubqueryJoins(join.left(), calls);
    SubqueryJoins right = new SubqueryJoins(join.right(), calls);
    Expression condition =
        join.condition()
            .transformDown(
                SubqueryExpression.class,
                query -> (reads(query, join.left()) ? left : right).valueOf(query));
    return new Join(left.plan(), right.plan(), join.type(), condition, join.mark());
  }

  private static boolean reads(SubqueryExpression query, LogicalPlan side) {
    return !Collections.disjoint(query.references(), side.outputSet())
        || Columns.outerReferences(query).stream()
            .anyMatch(outer -> side.outputSet().contains(outer.column()));
  }

  /** The condition becomes a filter of the other side, for each row of the side that is kept. */
  LogicalPlan asLateral(Join join) {
    if (join.type() == JoinType.FULL) {
      return inTwoParts(join);
    }
    if (join.type() == JoinType.RIGHT) {
      return asLateral(keeping(join.right(), join.left(), JoinType.LEFT, join));
    }
    Expression condition =
        join.condition()
            .transformUp(
                Attribute.class,
                column ->
                    join.left().outputSet().contains(column) ? new OuterReference(column) : column);
    LogicalPlan matches = rewriteNode.apply(new Filter(condition, join.right()));
    return LateralJoins.rewrite(
        new Join(join.left(), matches, join.type(), Literal.TRUE, join.mark()), calls);
  }

  /** A full join is a left join, and then the right rows that have no match. */
  private LogicalPlan inTwoParts(Join join) {
    LogicalPlan left = Domain.repeatable(join.left());
    LogicalPlan right = Domain.repeatable(join.right());
    LogicalPlan matched = rewrittenCopy(keeping(left, right, JoinType.LEFT, join));
    LogicalPlan unmatched = rewrittenCopy(keeping(right, left, JoinType.LEFT_ANTI, join));
    List<NamedExpression> padded = new ArrayList<>();
    left.output()
        .forEach(column -> padded.add(new Alias(Literal.nullOf(column.dataType()), column.name())));
    padded.addAll(unmatched.output());
    return new Union(join.output(), List.of(matched, new Project(padded, unmatched)));
  }

  private LogicalPlan rewrittenCopy(Join join) {
    Join copy = (Join) Columns.renew(join);
    return Plans.select(copy.output(), asLateral(copy));
  }

  private static Join keeping(LogicalPlan kept, LogicalPlan other, JoinType type, Join written) {
    return new Join(kept, other, type, written.condition());
  }
}
