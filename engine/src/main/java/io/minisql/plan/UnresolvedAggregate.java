package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import java.util.ArrayList;
import java.util.List;

/**
 * A select list over groups. Its items are its whole output, and may mix keys and aggregates
 * freely. A {@link Project} that holds aggregates needs no such node: it has one group.
 */
public final class UnresolvedAggregate extends UnresolvedPlan {
  private final List<Expression> keys;
  private final List<NamedExpression> items;
  private final Expression having;

  /** The condition is TRUE when there is no HAVING clause. */
  public UnresolvedAggregate(
      List<? extends Expression> keys,
      List<? extends NamedExpression> items,
      Expression having,
      LogicalPlan child) {
    super(List.of(child));
    this.keys = List.copyOf(keys);
    this.items = List.copyOf(items);
    this.having = having;
  }

  public UnresolvedAggregate(
      List<? extends Expression> keys, List<? extends NamedExpression> items, LogicalPlan child) {
    this(keys, items, Literal.TRUE, child);
  }

  public List<Expression> keys() {
    return keys;
  }

  public List<NamedExpression> items() {
    return items;
  }

  public Expression having() {
    return having;
  }

  @Override
  public List<Expression> expressions() {
    List<Expression> all = new ArrayList<>(keys);
    all.addAll(items);
    all.add(having);
    return all;
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    int last = newExpressions.size() - 1;
    return new UnresolvedAggregate(
        newExpressions.subList(0, keys.size()),
        named(items, newExpressions.subList(keys.size(), last)),
        newExpressions.get(last),
        children().get(0));
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new UnresolvedAggregate(keys, items, having, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(keys, items, having);
  }

  @Override
  public String nodeName() {
    return "Aggregate";
  }

  @Override
  protected String details() {
    return keys + ", " + items + (having.equals(Literal.TRUE) ? "" : ", having " + having);
  }
}
