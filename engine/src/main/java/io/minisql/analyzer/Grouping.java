package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.GroupingCall;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.NotGrouped;
import io.minisql.expression.Or;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.SubqueryExpression;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Splits expressions over groups into an {@link Aggregate} and what is computed from its columns.
 */
final class Grouping {
  private final LogicalPlan input;
  private final FunctionResolver functions;
  private final Map<Expression, NamedExpression> keys = new LinkedHashMap<>();
  private final Map<Expression, NamedExpression> aggregates = new LinkedHashMap<>();

  private final @Nullable GroupingSets sets;

  /** Each grouping set lists positions among the keys. There are none for a plain GROUP BY. */
  Grouping(
      List<Expression> groupingKeys,
      List<List<Integer>> groupingSets,
      LogicalPlan input,
      Analysis analysis) {
    this.functions = new FunctionResolver(analysis);
    this.input = input;
    this.sets = groupingSets.isEmpty() ? null : new GroupingSets(groupingKeys, groupingSets);
    for (Expression key : groupingKeys) {
      keys.computeIfAbsent(key, sets == null ? Grouping::named : sets::column);
    }
  }

  /** The node that computes every key and each aggregate that has been rewritten so far. */
  LogicalPlan aggregate() {
    List<NamedExpression> calls = List.copyOf(aggregates.values());
    return sets == null
        ? new Aggregate(List.copyOf(keys.values()), calls, input)
        : sets.aggregate(calls, input);
  }

  /** The same value, read from the columns of {@link #aggregate}. */
  Expression rewrite(Expression expression) {
    NamedExpression key = expression instanceof Literal ? null : keys.get(expression);
    if (key != null) {
      return expression.equals(key) ? expression : key.toAttribute().at(expression.origin());
    }
    if (expression instanceof AggregateCall) {
      return aggregates
          .computeIfAbsent(expression, Grouping::named)
          .toAttribute()
          .at(expression.origin());
    }
    if (expression instanceof GroupingCall call) {
      return rewriteGrouping(call);
    }
    if (expression instanceof Attribute column) {
      return soleValue(column);
    }
    if (expression instanceof SubqueryExpression) {
      for (OuterReference outer : Columns.outerReferences(expression)) {
        if (input.outputSet().contains(outer.column()) && !keys.containsKey(outer.column())) {
          throw CheckAnalysis.notGrouped(outer.column(), outer.origin());
        }
      }
    }
    Expression rewritten = expression.mapChildren(this::rewrite);
    if (rewritten instanceof SubqueryExpression) {
      rewritten = OuterAggregate.replace(input, rewritten, call -> (Attribute) rewrite(call));
    }
    return sets != null && rewritten instanceof SubqueryExpression query
        ? readingKeyColumns(query)
        : rewritten;
  }

  /** As in H2, a column that is no key will do while each group has one value in it. */
  private Expression soleValue(Attribute column) {
    if (keys.isEmpty() || sets != null) {
      throw CheckAnalysis.notGrouped(column, column.origin());
    }
    Expression least = aggregated("min", column);
    Expression present = aggregated("count", column);
    Expression isSole =
        Or.of(
            Comparison.equal(present, Literal.of(0)),
            And.of(
                Comparison.equal(present, aggregated("count")),
                Comparison.equal(least, aggregated("max", column))));
    return CaseWhen.of(isSole, least, new NotGrouped(column.name(), least).at(column.origin()));
  }

  private Expression aggregated(String function, Expression... inputs) {
    return rewrite(functions.bindAggregate(UnresolvedFunction.of(function, inputs)));
  }

  private Expression rewriteGrouping(GroupingCall call) {
    for (Expression key : call.children()) {
      if (!keys.containsKey(key)) {
        throw SqlError.MISPLACED_GROUPING.with().at(key.origin());
      }
    }
    return sets == null ? new Literal(0L, call.dataType()) : sets.column(call);
  }

  /** Grouping sets give the keys new columns, which a correlated subquery must read too. */
  private Expression readingKeyColumns(Expression part) {
    if (part instanceof SubqueryExpression query) {
      return query.withPlan(
          query.plan().transformAllExpressions(Expression.class, this::readingKeyColumns));
    }
    NamedExpression key = part instanceof OuterReference outer ? keys.get(outer.column()) : null;
    return key == null ? part : new OuterReference(key.toAttribute());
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
