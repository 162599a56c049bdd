package io.minisql.plan;

import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.Prefilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    List<Expression> keys = aggregate.keys().stream().map(NamedExpression::unaliased).toList();
    double unfiltered = 1;
    for (Expression key : keys) {
      double domain = ColumnEstimate.of(key, aggregate.child()).domain();
      unfiltered = Math.min(unfiltered * domain, input.unfilteredRowCount());
    }
    return new Statistics(combinations(keys, aggregate.child()), unfiltered);
  }

  private static double combinations(List<Expression> keys, LogicalPlan plan) {
    double count = 1;
    for (Expression key : keys) {
      count = Math.min(count * ColumnEstimate.of(key, plan).distinct(), plan.stats().rowCount());
    }
    return Math.max(1, keys.size() < 2 ? count : Math.min(count, combinationsBelow(keys, plan)));
  }

  /** Columns from one side of a join have no more combinations than that side has rows. */
  private static double combinationsBelow(List<Expression> keys, LogicalPlan plan) {
    if (plan instanceof Filter || plan instanceof Project) {
      Map<Attribute, Expression> sources = new HashMap<>();
      for (Expression column : plan.expressions()) {
        if (column instanceof Alias alias && alias.unaliased() instanceof Attribute source) {
          sources.put(alias.toAttribute(), source);
        }
      }
      keys = keys.stream().map(key -> key.substitute(sources)).toList();
    } else if (!(plan instanceof Join)) {
      return Double.POSITIVE_INFINITY;
    }
    List<Expression> rest = new ArrayList<>(keys);
    double count = 1;
    for (LogicalPlan side : plan.children()) {
      List<Expression> own =
          rest.stream().filter(key -> side.outputSet().containsAll(key.references())).toList();
      rest.removeAll(own);
      count *= combinations(own, side);
    }
    return rest.isEmpty() ? count : Double.POSITIVE_INFINITY;
  }
}
