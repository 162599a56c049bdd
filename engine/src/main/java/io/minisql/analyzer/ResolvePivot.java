package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Coalesce;
import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.Or;
import io.minisql.function.BoundAggregate;
import io.minisql.plan.Columns;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Pivot;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * PIVOT becomes two aggregates. The first computes each cell as a row, so its work does not grow
 * with the number of values; the second picks those rows into columns.
 */
final class ResolvePivot implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolvePivot(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof Pivot pivot)) {
      return node;
    }
    Pivot.Clauses clauses = pivot.clauses();
    LogicalPlan input = node.children().get(0);
    ExpressionResolver resolver = environment.expressionsOf(node);
    List<Expression> aggregates =
        clauses.aggregates().stream().map(written -> aggregate(resolver.resolve(written))).toList();
    List<Expression> keys = clauses.keys().stream().map(resolver::resolve).toList();
    List<Pivot.Choice> choices = new PivotChoices(environment, pivot).find(keys);
    List<Expression> groups =
        clauses.groups() == null
            ? unusedColumns(input, aggregates, keys)
            : clauses.groups().stream().map(resolver::resolve).toList();

    Grouping cells =
        new Grouping(
            Stream.concat(groups.stream(), keys.stream()).toList(),
            List.of(),
            input,
            environment.analysis());
    List<Expression> guarded =
        aggregates.stream()
            .map(
                value ->
                    clauses.choices().isEmpty() && clauses.query() == null
                        ? value
                        : guarded(value, keys, choices))
            .toList();
    List<Expression> cellKeys = keys.stream().map(cells::rewrite).toList();
    List<Expression> cellGroups = groups.stream().map(cells::rewrite).toList();
    List<NamedExpression> columns = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      columns.add(
          groups.get(i) instanceof Attribute column
              ? column
              : new Alias(cellGroups.get(i), "C" + (i + 1)));
    }
    for (Pivot.Choice choice : choices) {
      Expression matches = matches(cellKeys, choice);
      for (int i = 0; i < aggregates.size(); i++) {
        Expression value =
            Columns.renew(
                guarded
                    .get(i)
                    .transformUp(
                        AggregateCall.class, call -> picked(call, cells.rewrite(call), matches)));
        String suffix =
            aggregates.size() == 1
                ? ""
                : "_" + ((NamedExpression) clauses.aggregates().get(i)).name();
        columns.add(new Alias(value, choice.label() + suffix));
      }
    }
    Grouping rows =
        new Grouping(
            cellGroups, List.of(), cells.aggregate().at(node.origin()), environment.analysis());
    columns.replaceAll(column -> (NamedExpression) rows.rewrite(column));
    return new Project(columns, rows.aggregate().at(node.origin()));
  }

  private static Expression aggregate(Expression value) {
    if (!value.contains(AggregateCall.class)) {
      throw SqlError.INVALID_QUERY.with("PIVOT needs an aggregate before FOR").at(value.origin());
    }
    return value;
  }

  private static List<Expression> unusedColumns(
      LogicalPlan input, List<Expression> aggregates, List<Expression> keys) {
    List<Expression> unused = new ArrayList<>(input.output());
    Stream.concat(aggregates.stream(), keys.stream())
        .forEach(used -> unused.removeAll(used.references()));
    return unused;
  }

  /** A row whose keys are not among the choices must not raise an error. */
  private Expression guarded(Expression value, List<Expression> keys, List<Pivot.Choice> choices) {
    return value.transformUp(
        AggregateCall.class,
        call -> {
          if (!call.canFail()) {
            return call;
          }
          Expression chosen =
              Columns.renew(Or.of(choices.stream().map(choice -> matches(keys, choice)).toList()));
          List<Expression> children = new ArrayList<>(call.children());
          children.set(children.size() - 1, And.of(chosen, call.filter()));
          return call.withChildren(children);
        });
  }

  private Expression matches(List<Expression> keys, Pivot.Choice choice) {
    List<Expression> terms = new ArrayList<>();
    for (Expression key : keys) {
      terms.add(
          environment
              .coercion()
              .coerce(
                  new Comparison(Operator.NOT_DISTINCT, key, choice.values().get(terms.size()))));
    }
    return And.of(terms);
  }

  /** A cell without rows counts 0, and is otherwise NULL. */
  private Expression picked(AggregateCall call, Expression cell, Expression matches) {
    BoundAggregate any =
        environment.analysis().functions().bindAggregate("any_value", List.of(cell.dataType()));
    Expression value = new AggregateCall(any, List.of(cell), false, matches);
    return !call.nullable() && call.dataType().isInteger()
        ? new Coalesce(List.of(value, new Literal(0L, call.dataType())))
        : value;
  }
}
