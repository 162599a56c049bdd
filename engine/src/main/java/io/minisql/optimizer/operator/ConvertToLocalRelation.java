package io.minisql.optimizer.operator;

import io.minisql.error.MiniSqlException;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.plan.Filter;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OrderPreservingNode;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Projects, filters and limits rows that the plan itself holds, while planning. */
public final class ConvertToLocalRelation implements Rule<LogicalPlan> {
  /** Beyond this, execution is faster than the interpreter. */
  private static final int MAX_ROWS = 1000;

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.contains(LocalRelation.class)
        ? plan.transformUp(OrderPreservingNode.class, ConvertToLocalRelation::convert)
        : plan;
  }

  private static LogicalPlan convert(OrderPreservingNode node) {
    if (!(node.child() instanceof LocalRelation input)
        || input.rows().size() > MAX_ROWS
        || node.outputSet().size() < node.output().size()
        || !node.expressions().stream().allMatch(Expression::dependsOnlyOnColumns)) {
      return node;
    }
    try {
      Stream<List<@Nullable Object>> rows = evaluate(node, input);
      return rows == null ? node : new LocalRelation(node.output(), rows.toList());
    } catch (MiniSqlException failure) {
      // Execution reports it, if it ever reaches that row.
      return node;
    }
  }

  private static @Nullable Stream<List<@Nullable Object>> evaluate(
      LogicalPlan node, LocalRelation input) {
    List<Expression> bound =
        node.expressions().stream()
            .map(value -> BoundReference.bind(value, input.output()))
            .toList();
    Stream<List<@Nullable Object>> rows = input.rows().stream();
    if (node instanceof Project) {
      return rows.map(row -> project(bound, row));
    }
    if (node instanceof Filter) {
      return rows.filter(row -> Boolean.TRUE.equals(bound.get(0).eval(row::get)));
    }
    if (node instanceof Limit limit
        && limit.constantCount().isPresent()
        && limit.constantOffset().isPresent()) {
      return rows.skip(limit.constantOffset().getAsLong()).limit(limit.constantCount().getAsLong());
    }
    return null;
  }

  private static List<@Nullable Object> project(
      List<Expression> columns, List<@Nullable Object> row) {
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (Expression column : columns) {
      values.add(column.eval(row::get));
    }
    return values;
  }
}
