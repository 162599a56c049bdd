package io.minisql.analyzer;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Attribute;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.Parameter;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values that a projection computes once, beneath a node that wants them as plain columns. */
final class Precomputed {
  private final Map<Expression, NamedExpression> values = new LinkedHashMap<>();

  Attribute column(Expression value) {
    return value instanceof Attribute column
        ? column
        : values.computeIfAbsent(value, Grouping::named).toAttribute().at(value.origin());
  }

  Expression columnOrConstant(Expression value) {
    return value.foldable() || value instanceof Parameter ? value : column(value);
  }

  /**
   * The aggregate over columns. An argument is still not computed for a row that fails the filter.
   */
  AggregateCall overColumns(AggregateCall call) {
    Expression filter = call.filter();
    return (AggregateCall)
        call.mapChildren(
            child -> {
              boolean guarded = child != filter && !filter.equals(Literal.TRUE) && child.canFail();
              return columnOrConstant(
                  guarded
                      ? CaseWhen.of(Columns.renew(filter), child, Literal.nullOf(child.dataType()))
                      : child);
            });
  }

  /** The input with these values beside its own columns. */
  LogicalPlan addTo(LogicalPlan input) {
    if (values.isEmpty()) {
      return input;
    }
    Set<NamedExpression> columns = new LinkedHashSet<>(input.output());
    columns.addAll(values.values());
    return new Project(List.copyOf(columns), input);
  }
}
