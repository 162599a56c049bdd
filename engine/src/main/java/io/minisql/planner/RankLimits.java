package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.window.RankLimitExec;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowCall;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Window;
import java.util.List;

/**
 * Finds where a filter wants only the first ranks of a window, so that later rows need no sorting.
 */
final class RankLimits {
  private static final int MAX_LIMIT = 10_000;

  private RankLimits() {}

  /**
   * The window's input, with fewer rows if that changes nothing in those that meet the condition.
   */
  static PhysicalPlan narrowed(PhysicalPlan input, Window window, Expression condition) {
    List<SortOrder> order = ((WindowCall) window.expressions().get(0).unaliased()).window().order();
    if (order.isEmpty()
        || !window.expressions().stream().allMatch(call -> ranksBy(order, call.unaliased()))) {
      return input;
    }
    List<Attribute> ranks = NamedExpression.toAttributes(window.expressions());
    long limit =
        And.split(condition).stream()
            .mapToLong(term -> limitOf(term, ranks))
            .min()
            .orElse(Long.MAX_VALUE);
    return limit > MAX_LIMIT
        ? input
        : new RankLimitExec(window.partition(), order.get(0), (int) Math.max(1, limit), input);
  }

  /** Any other function would miss the rows that are dropped. */
  private static boolean ranksBy(List<SortOrder> order, Expression value) {
    return value instanceof WindowFunctionCall call
        && (call.function() == WindowFunction.ROW_NUMBER || call.function() == WindowFunction.RANK)
        && call.window().order().equals(order);
  }

  private static long limitOf(Expression term, List<Attribute> ranks) {
    if (!(term instanceof Comparison written)) {
      return Long.MAX_VALUE;
    }
    Comparison test = written.left() instanceof Literal ? written.flipped() : written;
    return test.left() instanceof Attribute rank
            && ranks.contains(rank)
            && !test.operator().accepts(1)
            && test.right() instanceof Literal literal
            && literal.value() instanceof Long most
        ? most
        : Long.MAX_VALUE;
  }
}
