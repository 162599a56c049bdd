package io.minisql.analyzer;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.LeafExpression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.SubqueryExpression;
import io.minisql.type.DataType;
import java.util.List;
import java.util.function.Function;

/**
 * An aggregate in a subquery that reads only columns from outside it. It belongs to the nearest
 * query that has one of them, and is a constant to the subquery.
 */
final class OuterAggregate extends LeafExpression {
  private final Expression call;

  private OuterAggregate(Expression call) {
    this.call = call;
  }

  /** The call itself, if it belongs to the query that it is written in. */
  static Expression ifOuter(Expression call) {
    boolean outer =
        call.references().isEmpty()
            && call.contains(OuterReference.class)
            && !call.contains(SubqueryExpression.class);
    return outer ? new OuterAggregate(call) : call;
  }

  /** Whether the subqueries in an expression hold any that belongs to the query over this input. */
  static boolean anyOver(LogicalPlan input, Expression expression) {
    return replace(input, expression, call -> Attribute.of("aggregate", call.dataType(), true))
        != expression;
  }

  /** Makes those read the columns that the query over this input computes them in. */
  static Expression replace(
      LogicalPlan input, Expression expression, Function<Expression, Attribute> column) {
    return expression.transformUp(
        SubqueryExpression.class,
        query ->
            query.withPlan(
                query
                    .plan()
                    .transformUp(
                        LogicalPlan.class,
                        node ->
                            node.mapExpressions(
                                inner ->
                                    replace(input, inner, column)
                                        .transformUp(
                                            OuterAggregate.class,
                                            outer -> outer.readFrom(input, column))))));
  }

  private Expression readFrom(LogicalPlan input, Function<Expression, Attribute> column) {
    Expression own =
        call.transformUp(
            OuterReference.class,
            outer -> input.outputSet().contains(outer.column()) ? outer.column() : outer);
    return own == call ? this : new OuterReference(column.apply(own));
  }

  @Override
  public DataType dataType() {
    return call.dataType();
  }

  @Override
  protected List<?> arguments() {
    return List.of(call);
  }

  @Override
  public String describe() {
    return "outer(" + call + ")";
  }
}
