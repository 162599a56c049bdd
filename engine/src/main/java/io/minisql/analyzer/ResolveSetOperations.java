package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SetOperation;
import io.minisql.plan.Union;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings the queries of a set operation to common types. INTERSECT and EXCEPT become semi and anti
 * joins under which NULL equals NULL.
 */
final class ResolveSetOperations implements Rule<LogicalPlan> {
  private final TypeCoercion coercion;

  ResolveSetOperations(Environment environment) {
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
    JoinType type =
        operation.kind() == SetOperation.Kind.INTERSECT ? JoinType.LEFT_SEMI : JoinType.LEFT_ANTI;
    LogicalPlan kept = inputs.get(0);
    for (LogicalPlan other : inputs.subList(1, inputs.size())) {
      kept = new Join(kept, other, type, sameRow(kept.output(), other.output())).at(node.origin());
    }
    return ResolveDistinct.distinct(kept);
  }

  private List<Attribute> commonColumns(List<LogicalPlan> inputs) {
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

  private LogicalPlan cast(LogicalPlan input, List<Attribute> columns) {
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
