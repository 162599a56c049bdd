package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Coalesce;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.plan.Aggregate;
import io.minisql.plan.CollectRows;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** {@code ARRAY(query)} becomes {@code array_agg} in the query's order. */
final class ResolveCollectRows implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveCollectRows(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof CollectRows)) {
      return node;
    }
    LogicalPlan query = node.children().get(0);
    if (query.output().size() != 1) {
      throw SqlError.COLUMN_COUNT.with("The subquery", query.output().size(), 1);
    }
    LogicalPlan rows = withSortKeys(query);
    List<Expression> inputs = new ArrayList<>(query.output());
    inputs.addAll(rows.outputOrdering());
    Alias values =
        new Alias(
            new FunctionResolver(environment.analysis())
                .bindAggregate(new UnresolvedFunction("array_agg", inputs)),
            "array");
    Expression array =
        new Coalesce(List.of(values.toAttribute(), new Literal(List.of(), values.dataType())));
    return new Project(
        List.of(new Alias(array, values.name())), new Aggregate(List.of(), List.of(values), rows));
  }

  private static LogicalPlan withSortKeys(LogicalPlan plan) {
    if (!(plan instanceof Project project)) {
      return plan instanceof Limit ? plan.mapChildren(ResolveCollectRows::withSortKeys) : plan;
    }
    LogicalPlan below = withSortKeys(project.child());
    Set<NamedExpression> columns = new LinkedHashSet<>(project.expressions());
    below.outputOrdering().forEach(key -> columns.addAll(key.references()));
    return new Project(List.copyOf(columns), below);
  }
}
