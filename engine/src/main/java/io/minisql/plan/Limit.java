package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.List;
import java.util.OptionalLong;

/** Skips some rows, and passes on at most so many of the rest. */
public final class Limit extends OrderPreservingNode {
  /** The count of an OFFSET that has no LIMIT. */
  public static final long ALL = Long.MAX_VALUE;

  private final Expression count;
  private final Expression offset;

  /** Both are integers that read no column, though they may hold parameters. */
  public Limit(Expression count, Expression offset, LogicalPlan child) {
    super(child);
    this.count = count;
    this.offset = offset;
  }

  public Limit(long count, LogicalPlan child) {
    this(Literal.of(count), Literal.of(0), child);
  }

  public Expression count() {
    return count;
  }

  public Expression offset() {
    return offset;
  }

  /** The count, if it is a literal. An invalid one is left for execution to refuse. */
  public OptionalLong constantCount() {
    return constant(count);
  }

  public OptionalLong constantOffset() {
    return constant(offset);
  }

  private static OptionalLong constant(Expression number) {
    return number instanceof Literal literal && literal.value() instanceof Long value && value >= 0
        ? OptionalLong.of(value)
        : OptionalLong.empty();
  }

  @Override
  public boolean isUnbounded() {
    return count.equals(Literal.of(ALL)) && child().isUnbounded();
  }

  @Override
  public List<Expression> expressions() {
    return List.of(count, offset);
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Limit(newExpressions.get(0), newExpressions.get(1), child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Limit(count, offset, newChild);
  }

  @Override
  protected String details() {
    return count + (offset.equals(Literal.of(0)) ? "" : ", offset " + offset);
  }
}
