package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Parameter;
import io.minisql.expression.Row;
import io.minisql.expression.SortOrder;
import io.minisql.function.ValueText;
import io.minisql.plan.Aggregate;
import io.minisql.plan.BatchStream;
import io.minisql.plan.Columns;
import io.minisql.plan.Exists;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.Pivot;
import io.minisql.plan.Sort;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The values that a PIVOT makes columns for: those written, or else those that a query finds. */
final class PivotChoices {
  private static final int MAX_FOUND = 1000;

  private final Environment environment;
  private final Pivot pivot;

  PivotChoices(Environment environment, Pivot pivot) {
    this.environment = environment;
    this.pivot = pivot;
  }

  /** Each choice resolved, and with a label. */
  List<Pivot.Choice> find(List<Expression> keys) {
    if (!pivot.clauses().choices().isEmpty()) {
      return pivot.clauses().choices().stream().map(this::written).toList();
    }
    LogicalPlan query = pivot.clauses().query();
    return found(query == null ? valuesOf(keys) : environment.resolve(query), keys.size());
  }

  private Pivot.Choice written(Pivot.Choice choice) {
    List<Expression> values =
        choice.values().stream().map(environment.expressionsOf(pivot)::resolve).toList();
    for (Expression value : values) {
      boolean labelledParameter = value instanceof Parameter && choice.label() != null;
      if (!value.foldable() && !labelledParameter) {
        throw SqlError.INVALID_QUERY
            .with("A value of PIVOT must be a constant, or a parameter with a label")
            .at(value.origin());
      }
    }
    return choice.label() == null ? labelled(values) : new Pivot.Choice(values, choice.label());
  }

  private Pivot.Choice labelled(List<Expression> constants) {
    StringJoiner label = new StringJoiner("_");
    for (Expression constant : constants) {
      Object value = constant.eval(Row.NONE);
      String text =
          value == null
              ? "NULL"
              : ValueText.format(value, constant.dataType(), environment.coercion().zone());
      label.add(text.isEmpty() ? "''" : text);
    }
    return new Pivot.Choice(constants, label.toString());
  }

  private LogicalPlan valuesOf(List<Expression> keys) {
    LogicalPlan values =
        new Aggregate(
            keys.stream().map(key -> new Alias(key, "key")).toList(),
            List.of(),
            pivot.children().get(0));
    LogicalPlan sorted =
        new Sort(
            values.output().stream().map(key -> new SortOrder(key, true)).toList(),
            values.at(pivot.origin()));
    return environment.resolve(new Limit(MAX_FOUND + 1, sorted.at(pivot.origin())));
  }

  private List<Pivot.Choice> found(LogicalPlan query, int keyCount) {
    if (query.output().size() != keyCount) {
      throw SqlError.COLUMN_COUNT
          .with("The query", query.output().size(), keyCount)
          .at(query.origin());
    }
    refuseOuterColumns(query);
    CheckAnalysis.check(query);
    CheckStreaming.requireBounded(query, "Finding the values of PIVOT", pivot.origin());
    Set<List<Expression>> rows = new LinkedHashSet<>();
    try (BatchStream stream = environment.analysis().run(query)) {
      for (Batch batch = stream.next(); batch != null; batch = stream.next()) {
        addRows(batch, query.output(), rows);
      }
    }
    return rows.stream().map(this::labelled).toList();
  }

  private static void addRows(Batch batch, List<Attribute> columns, Set<List<Expression>> rows) {
    for (int row = 0; row < batch.rowCount(); row++) {
      List<Expression> values = new ArrayList<>();
      for (Attribute column : columns) {
        values.add(
            new Literal(batch.get(row, values.size(), column.dataType()), column.dataType()));
      }
      if (rows.add(values) && rows.size() > MAX_FOUND) {
        throw SqlError.LIMIT_EXCEEDED
            .with("The number of values that PIVOT finds", MAX_FOUND)
            .hint("List the wanted ones after IN.");
      }
    }
  }

  private void refuseOuterColumns(LogicalPlan query) {
    for (OuterReference outer : Columns.outerReferences(new Exists(query))) {
      if (environment.enclosing().stream()
          .flatMap(node -> node.children().stream())
          .anyMatch(input -> input.outputSet().contains(outer.column()))) {
        throw SqlError.INVALID_QUERY
            .with("PIVOT cannot find values that depend on an outer query")
            .hint("List them after IN.")
            .at(outer.origin());
      }
    }
  }
}
