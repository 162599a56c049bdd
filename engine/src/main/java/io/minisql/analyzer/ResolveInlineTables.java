package io.minisql.analyzer;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Row;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Union;
import io.minisql.plan.UnresolvedInlineTable;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * VALUES becomes a table of constants or, if a cell must wait for the run, a union of one-row
 * queries.
 */
final class ResolveInlineTables implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveInlineTables(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof UnresolvedInlineTable table)) {
      return node;
    }
    ExpressionResolver resolver = environment.expressionsOf(table);
    List<List<Expression>> rows = new ArrayList<>();
    for (List<Expression> row : table.rows()) {
      rows.add(row.stream().map(resolver::resolve).toList());
    }
    List<Attribute> columns = new ArrayList<>();
    for (int i = 0; i < rows.get(0).size(); i++) {
      columns.add(environment.coercion().commonColumn("C" + (i + 1), rows, i));
    }
    boolean constant = rows.stream().allMatch(row -> row.stream().allMatch(Expression::foldable));
    if (constant) {
      return new LocalRelation(columns, rows.stream().map(row -> values(row, columns)).toList());
    }
    return new Union(columns, rows.stream().map(row -> oneRowQuery(row, columns)).toList());
  }

  private List<@Nullable Object> values(List<Expression> row, List<Attribute> columns) {
    List<@Nullable Object> values = new ArrayList<>(row.size());
    for (int i = 0; i < row.size(); i++) {
      values.add(environment.coercion().cast(row.get(i), columns.get(i).dataType()).eval(Row.NONE));
    }
    return values;
  }

  private LogicalPlan oneRowQuery(List<Expression> row, List<Attribute> columns) {
    List<Alias> cells = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      Attribute column = columns.get(i);
      cells.add(
          new Alias(environment.coercion().cast(row.get(i), column.dataType()), column.name()));
    }
    return new Project(cells, LocalRelation.oneRow());
  }
}
