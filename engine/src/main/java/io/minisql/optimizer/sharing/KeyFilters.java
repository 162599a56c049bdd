package io.minisql.optimizer.sharing;

import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.ColumnEstimate;
import io.minisql.plan.Join;
import io.minisql.plan.JoinEstimate;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Shared;
import io.minisql.plan.Union;
import io.minisql.type.Carrier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Estimates the filters that joins will send down to a node while it runs.
 *
 * @param shares for each column with such a filter, the share of rows that passes
 */
record KeyFilters(Map<Attribute, Double> shares) {
  static final KeyFilters NONE = new KeyFilters(Map.of());

  /** The share of rows that the strongest filter leaves. */
  double share() {
    return shares.values().stream().reduce(1.0, Math::min);
  }

  /** These filters of a node, as they reach one of its children. */
  KeyFilters below(LogicalPlan node, int index) {
    if (node instanceof Limit || node instanceof Shared || shares.isEmpty()) {
      return NONE;
    }
    LogicalPlan child = node.children().get(index);
    Map<Attribute, Expression> sources = new HashMap<>();
    if (node instanceof Union) {
      sources.putAll(Plans.byPosition(node.output(), child.output()));
    } else if (node instanceof Join join) {
      keysOf(join, index).forEach(key -> putColumn(sources, key.right(), key.left()));
    } else {
      for (Expression column : node.expressions()) {
        if (column instanceof Alias alias) {
          sources.put(alias.toAttribute(), alias.unaliased());
        }
      }
    }
    Map<Attribute, Double> passed = new HashMap<>();
    shares.forEach(
        (column, share) -> {
          if (sources.getOrDefault(column, column) instanceof Attribute source
              && child.outputSet().contains(source)) {
            passed.merge(source, share, Math::min);
          }
        });
    return new KeyFilters(passed);
  }

  /** The same, with those that the node itself makes if it is a join. */
  KeyFilters belowWithOwn(LogicalPlan node, int index) {
    KeyFilters passed = below(node, index);
    if (!(node instanceof Join join)) {
      return passed;
    }
    LogicalPlan probe = join.children().get(index);
    LogicalPlan build = join.children().get(1 - index);
    boolean keepsAll =
        index == 0 ? join.type().keepsUnmatchedLeft() : join.type().keepsUnmatchedRight();
    if (keepsAll || probe.stats().rowCount() < build.stats().rowCount()) {
      return passed;
    }
    Map<Attribute, Double> all = new HashMap<>(passed.shares);
    for (Comparison key : keysOf(join, index)) {
      if (key.left() instanceof Attribute column && column.dataType().carrier() == Carrier.LONG) {
        double values = ColumnEstimate.of(key.right(), build).distinct();
        all.merge(column, values / ColumnEstimate.of(column, probe).domain(), Math::min);
      }
    }
    return new KeyFilters(all);
  }

  /** The join's keys, each with that child's value on its left. */
  private static List<Comparison> keysOf(Join join, int index) {
    Set<Attribute> own = join.children().get(index).outputSet();
    Set<Attribute> other = join.children().get(1 - index).outputSet();
    return And.split(join.condition()).stream()
        .flatMap(term -> Stream.ofNullable(JoinEstimate.keyIn(term, own, other)))
        .toList();
  }

  private static void putColumn(Map<Attribute, Expression> map, Expression key, Expression value) {
    if (key instanceof Attribute column) {
      map.put(column, value);
    }
  }
}
