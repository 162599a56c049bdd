package io.minisql.analyzer;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.SubqueryExpression;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Splits expressions over groups into an {@link Aggregate} and what is computed from its columns.
 */
final class Grouping {
  private final LogicalPlan input;
  private final Map<Expression, NamedExpression> keys = new LinkedHashMap<>();
  private final Map<Expression, NamedExpression> aggregates = new LinkedHashMap<>();

  Grouping(List<Expression> groupingKeys, LogicalPlan input) {
    this.input = input;
    for (Expression key : groupingKeys) {
      keys.computeIfAbsent(key, Grouping::named);
    }
  }

  /** The node that computes every key and each aggregate that has been rewritten so far. */
  LogicalPlan aggregate() {
    return new Aggregate(List.copyOf(keys.values()), List.copyOf(aggregates.values()), input);
  }

  NamedExpression rewriteItem(NamedExpression item) {
    return (NamedExpression) rewrite(item);
  }

  /** The same value, read from the columns of {@link #aggregate}. */
  Expression rewrite(Expression expression) {
    NamedExpression key = expression instanceof Literal ? null : keys.get(expression);
    if (key != null) {
      return expression instanceof Attribute
          ? expression
          : key.toAttribute().at(expression.origin());
    }
    if (expression instanceof AggregateCall) {
      return aggregates
          .computeIfAbsent(expression, Grouping::named)
          .toAttribute()
          .at(expression.origin());
    }
    if (expression instanceof Attribute column) {
      throw CheckAnalysis.notGrouped(column, column.origin());
    }
    if (expression instanceof SubqueryExpression) {
      for (OuterReference outer : Columns.outerReferences(expression)) {
        if (input.outputSet().contains(outer.column()) && !keys.containsKey(outer.column())) {
          throw CheckAnalysis.notGrouped(outer.column(), outer.origin());
        }
      }
    }
    return expression.mapChildren(this::rewrite);
  }

  /** The expression as a column, under a name for plans to show. */
  static NamedExpression named(Expression value) {
    if (value instanceof Attribute column) {
      return column;
    }
    String name = value instanceof AggregateCall call ? call.function().name() : "key";
    return new Alias(value, name);
  }
}
