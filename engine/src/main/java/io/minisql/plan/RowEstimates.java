package io.minisql.plan;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.Prefilter;
import java.util.ArrayList;
import java.util.List;

/** Estimates the rows of the nodes above the leaves. */
final class RowEstimates {
  /** A threshold on a total is usually there to find the few groups that stand out. */
  private static final double THRESHOLD_ON_TOTAL = 0.05;

  private static final double ELEMENTS_PER_ARRAY = 4;

  private RowEstimates() {}

  static Statistics of(LogicalPlan plan) {
    Statistics estimate = ofBounded(plan);
    return plan.isStreaming() && !(plan instanceof Limit)
        ? new Statistics(Math.max(estimate.rowCount(), Statistics.STREAM_ROWS))
        : estimate;
  }

  private static Statistics ofBounded(LogicalPlan plan) {
    if (plan instanceof Filter filter) {
      return filter.child().stats().filtered(selectivity(filter));
    }
    if (plan instanceof Join join) {
      return JoinEstimate.of(join);
    }
    if (plan instanceof Aggregate aggregate) {
      return groups(aggregate);
    }
    if (plan instanceof Generate generate) {
      return new Statistics(generate.child().stats().rowCount() * ELEMENTS_PER_ARRAY);
    }
    if (plan instanceof Expand expand) {
      return new Statistics(expand.child().stats().rowCount() * expand.rows().size());
    }
    if (plan instanceof Limit limit) {
      Statistics input = limit.child().stats();
      double most = (double) limit.maxRows().orElse(Long.MAX_VALUE);
      return new Statistics(Math.min(input.rowCount(), most), input.unfilteredRowCount());
    }
    double rows = 0;
    double unfiltered = 0;
    for (LogicalPlan child : plan.children()) {
      rows += child.stats().rowCount();
      unfiltered += child.stats().unfilteredRowCount();
    }
    return plan.children().isEmpty() ? new Statistics(1) : new Statistics(rows, unfiltered);
  }

  private static double selectivity(Filter filter) {
    LogicalPlan input = filter.child();
    if (input instanceof SourceRelation table) {
      return table.sample().selectivity(filter.condition());
    }
    List<Expression> terms = new ArrayList<>(And.split(filter.condition()));
    terms.removeIf(term -> term.canFail() && input.constraints().contains(new Prefilter(term)));
    double share = new Selectivity(column -> ColumnEstimate.of(column, input)).of(And.of(terms));
    boolean isThreshold =
        input instanceof Aggregate
            && filter.condition() instanceof Comparison comparison
            && comparison.operator().accepts(1)
            && !comparison.operator().accepts(-1);
    return isThreshold ? Math.min(share, THRESHOLD_ON_TOTAL) : share;
  }

  private static Statistics groups(Aggregate aggregate) {
    Statistics input = aggregate.child().stats();
    double groups = 1;
    double unfiltered = 1;
    for (NamedExpression key : aggregate.keys()) {
      ColumnEstimate values = ColumnEstimate.of(key.unaliased(), aggregate.child());
      groups = Math.min(groups * values.distinct(), Math.max(1, input.rowCount()));
      unfiltered = Math.min(unfiltered * values.domain(), input.unfilteredRowCount());
    }
    return new Statistics(groups, unfiltered);
  }
}
