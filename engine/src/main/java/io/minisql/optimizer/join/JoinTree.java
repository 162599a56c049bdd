package io.minisql.optimizer.join;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * One way to join a set of inputs. A single input has no sides.
 *
 * @param avoidableCost work inside a single input, of which a filter on its keys saves a share. It
 *     is no part of {@code cost} until the input is joined
 */
record JoinTree(
    long inputs,
    Statistics stats,
    double cost,
    double avoidableCost,
    @Nullable JoinTree left,
    @Nullable JoinTree right) {

  LogicalPlan build(JoinGraph graph) {
    return left == null || right == null
        ? graph.input(Long.numberOfTrailingZeros(inputs))
        : graph.join(left.build(graph), left.inputs, right.build(graph), right.inputs);
  }
}
