package io.minisql.analyzer;

import io.minisql.error.Origin;
import io.minisql.error.SqlError;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.Project;
import io.minisql.plan.Sort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts DISTINCT and ORDER BY above a select list. Sort keys that it lacks ride along until the sort
 * is done.
 */
final class Ordering {
  private final List<NamedExpression> items;
  private final LogicalPlan input;
  private final boolean distinct;
  private final Origin place;
  private final Map<Expression, Attribute> selected = new HashMap<>();

  Ordering(List<NamedExpression> items, LogicalPlan input, boolean distinct, Origin place) {
    this.items = items;
    this.input = input;
    this.distinct = distinct;
    this.place = place;
  }

  LogicalPlan sortedBy(List<SortOrder> written) {
    if (written.isEmpty()) {
      return project(items);
    }
    for (NamedExpression item : items) {
      selected.putIfAbsent(item.unaliased(), item.toAttribute());
    }
    List<Attribute> visible = NamedExpression.toAttributes(items);
    Set<Attribute> visibleSet = new HashSet<>(visible);
    Set<NamedExpression> carried = new LinkedHashSet<>(items);
    List<NamedExpression> withKeys = new ArrayList<>(visible);
    Map<Expression, SortOrder> order = new LinkedHashMap<>();
    for (SortOrder requested : written) {
      Expression key = fromSelected(requested.key());
      if (requested.key().foldable() || order.containsKey(key)) {
        continue;
      }
      carried.addAll(missingColumns(key, visibleSet));
      NamedExpression column = Grouping.named(key);
      if (!visibleSet.contains(column.toAttribute())) {
        withKeys.add(column);
      }
      order.put(key, requested.withKey(column.toAttribute()));
    }
    LogicalPlan plan = project(List.copyOf(carried));
    if (order.isEmpty()) {
      return plan;
    }
    plan = withKeys.equals(plan.output()) ? plan : new Project(withKeys, plan).at(place);
    plan = new Sort(List.copyOf(order.values()), plan).at(place);
    return withKeys.size() == visible.size() ? plan : new Project(visible, plan);
  }

  private LogicalPlan project(List<NamedExpression> columns) {
    LogicalPlan plan = new Project(columns, input).at(place);
    return distinct ? ResolveDistinct.distinct(plan).at(place) : plan;
  }

  /** Reads what the select list has computed, so that {@code rand()} is not drawn a second time. */
  private Expression fromSelected(Expression key) {
    Attribute column = key instanceof Literal ? null : selected.get(key);
    return column != null ? column : key.mapChildren(this::fromSelected);
  }

  private List<Attribute> missingColumns(Expression key, Set<Attribute> visible) {
    List<Attribute> missing = new ArrayList<>(key.references());
    Columns.outerReferences(key).stream()
        .map(OuterReference::column)
        .filter(input.outputSet()::contains)
        .forEach(missing::add);
    missing.removeIf(visible::contains);
    if (distinct && !missing.isEmpty()) {
      throw SqlError.INVALID_QUERY
          .with("With SELECT DISTINCT, ORDER BY can use only what is in the select list")
          .at(missing.get(0).origin());
    }
    return missing;
  }
}
