package io.minisql.analyzer;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import io.minisql.plan.Expand;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Unpivot;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;

/**
 * UNPIVOT becomes an {@link Expand}: the columns that it does not use, the label, and the values.
 */
final class ResolveUnpivot implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveUnpivot(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof Unpivot unpivot)) {
      return node;
    }
    Unpivot.Clauses clauses = unpivot.clauses();
    LogicalPlan input = node.children().get(0);
    ExpressionResolver resolver = environment.expressionsOf(node);
    List<List<Expression>> values =
        clauses.choices().stream()
            .map(choice -> choice.columns().stream().map(resolver::resolve).toList())
            .toList();
    List<Attribute> kept = new ArrayList<>(input.output());
    values.forEach(row -> row.forEach(value -> kept.removeAll(value.references())));
    List<Attribute> valueColumns = new ArrayList<>();
    for (String name : clauses.valueNames()) {
      valueColumns.add(environment.coercion().commonColumn(name, values, valueColumns.size()));
    }

    Precomputed precomputed = new Precomputed();
    List<List<Expression>> rows = new ArrayList<>();
    for (Unpivot.Choice choice : clauses.choices()) {
      List<Expression> row = new ArrayList<>(kept);
      row.add(Literal.of(choice.label()));
      for (int i = 0; i < valueColumns.size(); i++) {
        row.add(
            precomputed.columnOrConstant(
                environment
                    .coercion()
                    .cast(values.get(rows.size()).get(i), valueColumns.get(i).dataType())));
      }
      rows.add(row);
    }
    List<Attribute> columns = new ArrayList<>(kept);
    columns.replaceAll(Attribute::withNewId);
    columns.add(Attribute.of(clauses.labelName(), DataType.VARCHAR, false));
    columns.addAll(valueColumns);
    LogicalPlan expand = new Expand(columns, rows, precomputed.addTo(input));
    return clauses.keepsNulls()
        ? expand
        : new Filter(
            Or.of(valueColumns.stream().<Expression>map(value -> new IsNull(value, true)).toList()),
            expand);
  }
}
