package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.expression.WindowSpec;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Aggregate;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.SetOperation;
import io.minisql.plan.Union;
import io.minisql.plan.Window;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings the queries of a set operation to common types. INTERSECT and EXCEPT become semi and anti
 * joins under which NULL equals NULL.
 */
final class ResolveSetOperations implements Rule<LogicalPlan> {
  private final Analysis analysis;
  private final TypeCoercion coercion;

  ResolveSetOperations(Environment environment) {
    this.analysis = environment.analysis();
    this.coercion = environment.coercion();
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof SetOperation operation)) {
      return node;
    }
    List<Attribute> columns = commonColumns(node.children());
    List<LogicalPlan> inputs = new ArrayList<>();
    for (LogicalPlan input : node.children()) {
      inputs.add(cast(input, columns));
    }
    if (operation.kind() == SetOperation.Kind.UNION_ALL) {
      return new Union(columns, inputs);
    }
    SetOperation.Kind kind = operation.kind();
    boolean all = kind == SetOperation.Kind.INTERSECT_ALL || kind == SetOperation.Kind.EXCEPT_ALL;
    JoinType type =
        kind == SetOperation.Kind.INTERSECT || kind == SetOperation.Kind.INTERSECT_ALL
            ? JoinType.LEFT_SEMI
            : JoinType.LEFT_ANTI;
    LogicalPlan kept = inputs.get(0);
    for (LogicalPlan other : inputs.subList(1, inputs.size())) {
      kept =
          all
              ? copyByCopy(kept, other, type)
              : new Join(kept, other, type, sameRow(kept.output(), other.output()))
                  .at(node.origin());
    }
    return all ? kept : ResolveDistinct.distinct(kept);
  }

  /** With ALL, the n-th copy of a left row has a match if the right side has at least n. */
  private LogicalPlan copyByCopy(LogicalPlan left, LogicalPlan right, JoinType type) {
    WindowSpec copies = new WindowSpec(left.output(), List.of(), WindowSpec.Frame.standard());
    Alias number =
        new Alias(
            new WindowFunctionCall(WindowFunction.ROW_NUMBER, List.of(), false, copies), "copy");
    Alias count =
        new Alias(
            new FunctionResolver(analysis).bindAggregate(UnresolvedFunction.of("count")), "copies");
    Expression matches =
        And.of(
            sameRow(left.output(), right.output()),
            new Comparison(
                Comparison.Operator.LESS_OR_EQUAL, number.toAttribute(), count.toAttribute()));
    return new Project(
        left.output(),
        new Join(
            new Window(List.of(number), left),
            new Aggregate(right.output(), List.of(count), right),
            type,
            matches));
  }

  List<Attribute> commonColumns(List<LogicalPlan> inputs) {
    List<Attribute> first = inputs.get(0).output();
    List<List<Attribute>> outputs = new ArrayList<>();
    for (LogicalPlan input : inputs) {
      if (input.output().size() != first.size()) {
        throw SqlError.COLUMN_COUNT
            .with("The query", input.output().size(), first.size())
            .at(input.origin());
      }
      outputs.add(input.output());
    }
    List<Attribute> columns = new ArrayList<>();
    for (Attribute column : first) {
      columns.add(coercion.commonColumn(column.name(), outputs, columns.size()));
    }
    return columns;
  }

  LogicalPlan cast(LogicalPlan input, List<Attribute> columns) {
    List<Expression> values = new ArrayList<>();
    for (Attribute column : input.output()) {
      values.add(coercion.cast(column, columns.get(values.size()).dataType()));
    }
    return TypeCoercion.replaceColumns(input, values);
  }

  private static Expression sameRow(List<Attribute> left, List<Attribute> right) {
    List<Expression> pairs = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      pairs.add(new Comparison(Comparison.Operator.NOT_DISTINCT, left.get(i), right.get(i)));
    }
    return And.of(pairs);
  }
}
