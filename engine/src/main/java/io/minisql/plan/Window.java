package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.WindowCall;
import java.util.List;
import java.util.stream.Stream;

/** Adds a column for each of some window calls, which all have the same partition keys. */
public final class Window extends UnaryNode {
  private final List<NamedExpression> calls;

  /** Each of the calls, and there is at least one, is an {@link Alias} of a {@link WindowCall}. */
  public Window(List<? extends NamedExpression> calls, LogicalPlan child) {
    super(child);
    this.calls = List.copyOf(calls);
  }

  public List<Expression> partition() {
    return ((WindowCall) calls.get(0).unaliased()).window().partition();
  }

  @Override
  public List<NamedExpression> expressions() {
    return calls;
  }

  @Override
  protected List<Attribute> computeOutput() {
    return Stream.concat(
            child().output().stream(), calls.stream().map(NamedExpression::toAttribute))
        .toList();
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Window(named(calls, newExpressions), child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Window(calls, newChild);
  }

  @Override
  protected String details() {
    return calls.toString();
  }
}
