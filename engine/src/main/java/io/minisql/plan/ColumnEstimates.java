package io.minisql.plan;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.WindowCall;
import io.minisql.source.ColumnStatistics;
import io.minisql.type.TypeKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out a {@link ColumnEstimate} when it is asked for, as few columns ever need one. */
final class ColumnEstimates {
  private ColumnEstimates() {}

  static ColumnEstimate of(Expression value, LogicalPlan plan) {
    if (value instanceof Attribute column) {
      return ofColumn(column, plan).thinnedTo(plan.stats());
    }
    if (value.dataType().is(TypeKind.BOOLEAN)) {
      return ColumnEstimate.withValues(2);
    }
    // A function has at most as many values as its arguments have combinations.
    double distinct = 1;
    double domain = 1;
    for (Attribute column : value.references()) {
      ColumnEstimate argument = of(column, plan);
      distinct = Math.min(distinct * argument.distinct(), plan.stats().rowCount());
      domain = Math.min(domain * argument.domain(), plan.stats().unfilteredRowCount());
    }
    return new ColumnEstimate(
        Math.max(1, distinct), Math.max(1, domain), Double.NaN, Double.NaN, 0);
  }

  private static ColumnEstimate ofColumn(Attribute column, LogicalPlan plan) {
    if (plan instanceof SourceRelation relation) {
      return ofStored(relation, relation.output().indexOf(column));
    }
    if (plan instanceof LocalRelation local) {
      int position = local.output().indexOf(column);
      Set<@Nullable Object> values = new HashSet<>();
      local.rows().forEach(row -> values.add(row.get(position)));
      return ColumnEstimate.withValues(values.size());
    }
    if (plan instanceof Filter filter) {
      return ofFiltered(column, filter);
    }
    if (plan instanceof Union union) {
      int position = union.output().indexOf(column);
      double most = 1;
      for (LogicalPlan child : union.children()) {
        most = Math.max(most, of(child.output().get(position), child).domain());
      }
      return ColumnEstimate.withValues(most);
    }
    if (plan instanceof Expand expand) {
      int position = expand.output().indexOf(column);
      return ColumnEstimate.withValues(
          expand.rows().stream()
              .map(row -> row.get(position))
              .distinct()
              .mapToDouble(value -> of(value, expand.child()).distinct())
              .sum());
    }
    for (LogicalPlan child : plan.children()) {
      if (child.outputSet().contains(column)) {
        return of(column, child);
      }
    }
    for (Expression made : plan.expressions()) {
      if (made instanceof Alias alias
          && alias.id() == column.id()
          && !(alias.unaliased() instanceof AggregateCall)
          && !(alias.unaliased() instanceof WindowCall)) {
        return of(alias.unaliased(), plan.children().get(0));
      }
    }
    return ColumnEstimate.withValues(plan.stats().rowCount());
  }

  private static ColumnEstimate ofStored(SourceRelation relation, int position) {
    ColumnStatistics stored = relation.tableStatistics().column(position);
    double rows = relation.stats().rowCount();
    double distinct =
        Math.max(
            1, stored.distinctCount() < 0 ? rows : Math.min(rows, (double) stored.distinctCount()));
    return new ColumnEstimate(
        distinct,
        distinct,
        ColumnEstimate.position(stored.min()),
        ColumnEstimate.position(stored.max()),
        stored.nullFraction());
  }

  private static ColumnEstimate ofFiltered(Attribute column, Filter filter) {
    ColumnEstimate before = of(column, filter.child());
    List<Expression> own = new ArrayList<>();
    for (Expression term : And.split(filter.condition())) {
      if (!(term instanceof IsNull)
          && term.references().size() == 1
          && term.references().contains(column)) {
        own.add(term);
      }
    }
    return own.isEmpty()
        ? before
        : before.restrictedTo(new Selectivity(same -> before).of(And.of(own)));
  }
}
