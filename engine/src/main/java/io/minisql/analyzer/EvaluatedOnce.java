package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.UnaryNode;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Marks the copies of a nondeterministic call that must agree, as in {@code rand() BETWEEN a AND
 * b}.
 */
final class EvaluatedOnce extends Expression {
  private final long id;

  EvaluatedOnce(Expression value, long id) {
    super(List.of(value));
    this.id = id;
  }

  /** Computes each marked call in a projection beneath the node that uses it. */
  static LogicalPlan pullOut(LogicalPlan plan) {
    return plan.transformUp(LogicalPlan.class, EvaluatedOnce::pullOutOf);
  }

  private static LogicalPlan pullOutOf(LogicalPlan node) {
    // A mark inside another comes first, so each projection reads only those beneath it.
    Map<Long, Alias> values = new LinkedHashMap<>();
    LogicalPlan rewritten =
        node.mapExpressions(
            expression ->
                expression.transformUp(
                    EvaluatedOnce.class,
                    mark ->
                        values
                            .computeIfAbsent(mark.id, id -> new Alias(mark.child(0), "value"))
                            .toAttribute()));
    if (values.isEmpty()) {
      return node;
    }
    if (!(rewritten instanceof UnaryNode unary)) {
      throw SqlError.UNSUPPORTED
          .with("A nondeterministic operand of BETWEEN, CASE or NULLIF in a join condition")
          .at(node.origin());
    }
    LogicalPlan input = unary.child();
    for (Alias value : values.values()) {
      List<NamedExpression> columns = new ArrayList<>(input.output());
      columns.add(value);
      input = new Project(columns, input);
    }
    LogicalPlan result = unary.withChild(input);
    return result.output().equals(node.output()) ? result : new Project(node.output(), result);
  }

  @Override
  public DataType dataType() {
    return child(0).dataType();
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new EvaluatedOnce(newChildren.get(0), id);
  }

  @Override
  protected List<?> arguments() {
    return List.of(id);
  }

  @Override
  public String describe() {
    return child(0).describe();
  }
}
