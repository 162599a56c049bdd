package io.minisql.analyzer;

import io.minisql.error.MiniSqlException;
import io.minisql.error.Origin;
import io.minisql.error.SqlError;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Row;
import io.minisql.expression.Star;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.function.FunctionRegistry;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Aggregate;
import io.minisql.plan.ColumnLookup;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Resolver;
import io.minisql.plan.SubqueryExpression;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Refuses a resolved plan that has no meaning, and words the errors for names that resolve to
 * nothing.
 */
final class CheckAnalysis {
  private CheckAnalysis() {}

  static void check(LogicalPlan plan) {
    for (LogicalPlan node : plan.collect(LogicalPlan.class)) {
      checkAggregates(node);
      CheckWindows.check(node);
      node.expressions().forEach(CheckAnalysis::refuseLeftovers);
      if (node instanceof Limit limit) {
        checkRowCount(limit.count(), "LIMIT");
        checkRowCount(limit.offset(), "OFFSET");
      }
      for (Expression expression : node.expressions()) {
        for (SubqueryExpression query : expression.collect(SubqueryExpression.class)) {
          check(query.plan());
          CheckStreaming.requireBounded(query.plan(), "A subquery", query.origin());
        }
      }
    }
    if (plan.isStreaming()) {
      CheckStreaming.check(plan);
    }
  }

  private static void checkAggregates(LogicalPlan node) {
    if (node instanceof Aggregate aggregate) {
      refuseAggregates(aggregate.keys(), "in GROUP BY");
      aggregate
          .aggregates()
          .forEach(
              call -> refuseAggregates(call.unaliased().children(), "inside another aggregate"));
    } else if (node instanceof Filter) {
      refuseAggregates(node.expressions(), "in WHERE, but is in HAVING");
    } else {
      refuseAggregates(node.expressions(), node instanceof Join ? "in a join condition" : "here");
    }
  }

  private static void refuseAggregates(List<? extends Expression> expressions, String place) {
    for (Expression expression : expressions) {
      List<AggregateCall> calls = expression.collect(AggregateCall.class);
      if (!calls.isEmpty()) {
        throw SqlError.MISPLACED_AGGREGATE.with(place).at(calls.get(0).origin());
      }
    }
  }

  private static void refuseLeftovers(Expression expression) {
    List<GeneratedValue> generated = expression.collect(GeneratedValue.class);
    if (!generated.isEmpty()) {
      throw SqlError.INVALID_QUERY
          .with(
              "unnest and explode are allowed only in FROM, and in a select list outside aggregates and windows")
          .at(generated.get(0).origin());
    }
    List<OuterAggregate> aggregates = expression.collect(OuterAggregate.class);
    if (!aggregates.isEmpty()) {
      throw SqlError.MISPLACED_AGGREGATE
          .with("here: it reads only an outer query's columns, and so belongs to that query")
          .at(aggregates.get(0).origin());
    }
  }

  static void checkSameForAllRows(Expression count, String clause) {
    if (!count.references().isEmpty() || !count.deterministic()) {
      throw SqlError.INVALID_QUERY
          .with(clause + " must be the same for all rows")
          .at(count.origin());
    }
  }

  private static void checkRowCount(Expression count, String clause) {
    checkSameForAllRows(count, clause);
    if (count.foldable() && !(count.eval(Row.NONE) instanceof Long rows && rows >= 0)) {
      throw SqlError.INVALID_ARGUMENT.with(clause, "it must be 0 or more").at(count.origin());
    }
  }

  static MiniSqlException unknownColumn(UnresolvedAttribute name, List<Attribute> inReach) {
    String written = String.join(".", name.nameParts());
    boolean qualified = name.nameParts().size() > 1;
    MiniSqlException error = SqlError.UNKNOWN_COLUMN.with(written).at(name.origin());
    // The right name under the wrong table is nearer than any misspelling.
    for (Attribute column : inReach) {
      if (Resolver.CASE_INSENSITIVE.matches(column.name(), name.name())) {
        return error.hint("Did you mean \"" + ColumnLookup.qualifiedName(column) + "\"?");
      }
    }
    return error.suggesting(
        written,
        inReach.stream()
            .map(column -> qualified ? ColumnLookup.qualifiedName(column) : column.name())
            .toList());
  }

  static MiniSqlException unknownTable(Star star, List<Attribute> inReach) {
    String written = String.join(".", star.qualifier());
    List<String> tables =
        inReach.stream().flatMap(column -> column.qualifier().stream()).distinct().toList();
    return SqlError.UNKNOWN_TABLE.with(written).suggesting(written, tables).at(star.origin());
  }

  static MiniSqlException unknownFunction(String name, FunctionRegistry functions) {
    if (WindowFunction.named(name) != null) {
      return SqlError.SYNTAX_ERROR.with(name + " is a window function, and needs OVER");
    }
    Set<String> known = new TreeSet<>(functions.names());
    Arrays.stream(WindowFunction.values()).forEach(function -> known.add(function.toString()));
    known.addAll(SpecialForms.NAMES);
    known.removeAll(List.of(UnresolvedFunction.BETWEEN, UnresolvedFunction.SIMPLE_CASE));
    return SqlError.UNKNOWN_FUNCTION.with(name).suggesting(name, known);
  }

  static MiniSqlException notGrouped(Attribute column, Origin place) {
    return SqlError.NOT_GROUPED.with(column.name()).at(place);
  }
}
