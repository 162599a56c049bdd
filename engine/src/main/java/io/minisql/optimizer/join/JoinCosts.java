package io.minisql.optimizer.join;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinEstimate;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Selectivity;
import io.minisql.plan.Statistics;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Prices joins as they are executed, in units of one probe: the smaller side is built into a hash
 * table, and its keys filter the other side before that is probed or aggregated.
 */
final class JoinCosts {
  private static final double BUILD = 4;
  private static final double KEY_FILTER = 0.2;

  private final JoinGraph graph;
  private final Selectivity selectivity;
  private final Map<Expression, Double> shares = new HashMap<>();

  JoinCosts(JoinGraph graph) {
    this.graph = graph;
    this.selectivity = new Selectivity(graph::estimate);
  }

  JoinTree input(int index) {
    LogicalPlan plan = graph.input(index);
    LogicalPlan below = plan;
    while (below instanceof Project || below instanceof Filter) {
      below = below.children().get(0);
    }
    double grouping =
        below instanceof Aggregate aggregate ? aggregate.child().stats().rowCount() : 0;
    return new JoinTree(1L << index, plan.stats(), 0, BUILD * grouping, null, null);
  }

  /** The join of two trees; null if it is not allowed, or is a cross product that is not wanted. */
  @Nullable JoinTree join(JoinTree first, JoinTree second, boolean allowCross) {
    boolean inOrder =
        graph.attachment(first.inputs()) == null
            && (graph.attachment(second.inputs()) != null
                || Long.numberOfTrailingZeros(first.inputs())
                    < Long.numberOfTrailingZeros(second.inputs()));
    JoinTree left = inOrder ? first : second;
    JoinTree right = inOrder ? second : first;
    if (graph.attachment(left.inputs()) != null) {
      return null;
    }
    Join attachment = graph.attachment(right.inputs());
    if (attachment != null) {
      return attach(left, right, attachment);
    }
    JoinEstimate estimate = new JoinEstimate(left.stats(), right.stats());
    boolean linked = allowCross;
    for (JoinGraph.KeyClass keys : graph.keyClasses) {
      if (keys.spans(left.inputs(), right.inputs())) {
        estimate.addKey(
            graph.estimate(graph.keyOf(keys, left.inputs())),
            graph.estimate(graph.keyOf(keys, right.inputs())));
        linked = true;
      }
    }
    for (JoinGraph.Edge edge : graph.edges) {
      if (edge.isCompletedBy(left.inputs(), right.inputs())) {
        addTerm(estimate, edge.term(), left.inputs(), right.inputs());
        linked = true;
      }
    }
    return linked ? priced(left, right, JoinType.INNER, estimate, 1) : null;
  }

  private @Nullable JoinTree attach(JoinTree left, JoinTree right, Join join) {
    if ((graph.inputsOf(join.condition()) & ~(left.inputs() | right.inputs())) != 0) {
      return null;
    }
    JoinEstimate estimate = new JoinEstimate(left.stats(), right.stats());
    for (Expression term : And.split(join.condition())) {
      addTerm(estimate, term, left.inputs(), right.inputs());
    }
    double kept = 1;
    for (JoinGraph.Edge edge : graph.edges) {
      kept *= edge.isCompletedBy(left.inputs(), right.inputs()) ? share(edge.term()) : 1;
    }
    return priced(left, right, join.type(), estimate, kept);
  }

  private void addTerm(JoinEstimate estimate, Expression term, long left, long right) {
    Comparison key = JoinEstimate.equalityIn(term);
    if (key != null && reads(key.left(), left) && reads(key.right(), right)) {
      estimate.addKey(graph.estimate(key.left()), graph.estimate(key.right()));
    } else if (key != null && reads(key.left(), right) && reads(key.right(), left)) {
      estimate.addKey(graph.estimate(key.right()), graph.estimate(key.left()));
    } else {
      estimate.addResidual(share(term));
    }
  }

  private boolean reads(Expression value, long side) {
    long read = graph.inputsOf(value);
    return read != 0 && (read & ~side) == 0;
  }

  private double share(Expression term) {
    return shares.computeIfAbsent(term, selectivity::of);
  }

  private static JoinTree priced(
      JoinTree left, JoinTree right, JoinType type, JoinEstimate estimate, double kept) {
    boolean buildsLeft = left.stats().rowCount() < right.stats().rowCount();
    JoinTree build = buildsLeft ? left : right;
    JoinTree probe = buildsLeft ? right : left;
    double probeRows = probe.stats().rowCount();
    boolean filtersProbe = estimate.hasKeys() && (buildsLeft || !type.keepsUnmatchedLeft());
    double passing = filtersProbe ? Math.min(1, estimate.keyMatches() / Math.max(1, probeRows)) : 1;
    Statistics result = estimate.result(type);
    double cost =
        build.cost()
            + build.avoidableCost()
            + BUILD * build.stats().rowCount()
            + probe.cost()
            + KEY_FILTER * probeRows
            + passing * (probe.avoidableCost() + probeRows)
            + Math.max(estimate.keyMatches(), result.rowCount());
    return new JoinTree(
        left.inputs() | right.inputs(), result.filtered(kept), cost, 0, left, right);
  }
}
