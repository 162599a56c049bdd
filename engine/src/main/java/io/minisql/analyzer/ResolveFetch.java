package io.minisql.analyzer;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Row;
import io.minisql.expression.RowCount;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowSpec;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Columns;
import io.minisql.plan.Fetch;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.RowNumbers;
import io.minisql.plan.SubqueryExpression;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.util.List;

/** WITH TIES, PERCENT and a row count that a subquery or an outer row gives become a filter. */
final class ResolveFetch implements Rule<LogicalPlan> {
  private static final DataType PERCENTAGE = DataType.decimal(18, 9);

  private final Environment environment;

  ResolveFetch(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (node instanceof Limit limit
        && (waitsForRows(limit.count()) || waitsForRows(limit.offset()))) {
      return filter(new Fetch(limit.count(), limit.offset(), false, false, limit.child()));
    }
    return node instanceof Fetch fetch ? filter(fetch) : node;
  }

  private static boolean waitsForRows(Expression amount) {
    return amount.contains(SubqueryExpression.class) || amount.contains(OuterReference.class);
  }

  private LogicalPlan filter(Fetch fetch) {
    ExpressionResolver resolver = environment.expressionsOf(fetch);
    Expression written =
        amount(resolver.resolve(fetch.count()), fetch.percent() ? PERCENTAGE : DataType.BIGINT);
    Expression count = fetch.percent() ? shareOfAll(written) : written;
    boolean skips = !fetch.offset().equals(Literal.of(0));
    Expression offset = amount(resolver.resolve(fetch.offset()), DataType.BIGINT);
    return RowNumbers.keep(
        fetch.children().get(0),
        order -> {
          Expression number = RowNumbers.of(WindowFunction.ROW_NUMBER, order);
          Expression place = fetch.ties() ? RowNumbers.of(WindowFunction.RANK, order) : number;
          if (!skips) {
            return resolver.resolve(
                new Comparison(Comparison.Operator.LESS_OR_EQUAL, place, count));
          }
          // A row that ties with a skipped one comes first among those that are counted.
          Expression counted =
              UnresolvedFunction.of(
                  "greatest",
                  Literal.of(1),
                  UnresolvedFunction.of("-", place, Columns.renew(offset)));
          return resolver.resolve(
              And.of(
                  new Comparison(Comparison.Operator.GREATER, number, offset),
                  new Comparison(Comparison.Operator.LESS_OR_EQUAL, counted, count)));
        });
  }

  private Expression amount(Expression written, DataType type) {
    CheckAnalysis.checkSameForAllRows(written, "A row limit");
    Expression checked = new RowCount(environment.coercion().cast(written, type));
    return checked.foldable() ? new Literal(checked.eval(Row.NONE), type) : checked;
  }

  private Expression shareOfAll(Expression percent) {
    AggregateCall count =
        (AggregateCall)
            new FunctionResolver(environment.analysis())
                .bindAggregate(UnresolvedFunction.of("count"));
    Expression all =
        new WindowAggregate(
            count, new WindowSpec(List.of(), List.of(), WindowSpec.Frame.standard()));
    Expression hundredth = Literal.of(new BigDecimal("0.01"));
    return UnresolvedFunction.of(
        "ceil", UnresolvedFunction.of("*", UnresolvedFunction.of("*", all, percent), hundredth));
  }
}
