package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows for which a condition is true; a cross join's is TRUE. The planner, not the order
 * of the children, decides which side is held in memory.
 */
public final class Join extends BinaryNode {
  private final JoinType type;
  private final Expression condition;
  private final @Nullable Attribute mark;

  /** The mark is the column that an {@link JoinType#EXISTENCE} join adds. */
  public Join(
      LogicalPlan left,
      LogicalPlan right,
      JoinType type,
      Expression condition,
      @Nullable Attribute mark) {
    super(left, right);
    this.type = type;
    this.condition = condition;
    this.mark = mark;
  }

  public Join(LogicalPlan left, LogicalPlan right, JoinType type, Expression condition) {
    this(left, right, type, condition, null);
  }

  public JoinType type() {
    return type;
  }

  public Expression condition() {
    return condition;
  }

  public @Nullable Attribute mark() {
    return mark;
  }

  @Override
  public List<Expression> expressions() {
    return List.of(condition);
  }

  @Override
  protected List<Attribute> computeOutput() {
    List<Attribute> columns = new ArrayList<>();
    for (Attribute column : left().output()) {
      columns.add(column.withNullable(column.nullable() || type.keepsUnmatchedRight()));
    }
    if (type.yieldsRightColumns()) {
      for (Attribute column : right().output()) {
        columns.add(column.withNullable(column.nullable() || type.keepsUnmatchedLeft()));
      }
    }
    if (mark != null) {
      columns.add(mark);
    }
    return Collections.unmodifiableList(columns);
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Join(left(), right(), type, newExpressions.get(0), mark);
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new Join(newChildren.get(0), newChildren.get(1), type, condition, mark);
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(type, condition, mark);
  }

  @Override
  protected String details() {
    return type
        + (mark == null ? "" : "(" + mark + ")")
        + (condition.equals(Literal.TRUE) ? "" : ", " + condition);
  }
}
