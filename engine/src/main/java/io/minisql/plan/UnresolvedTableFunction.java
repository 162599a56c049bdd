package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;

/** A function in FROM that makes rows, such as {@code range} or {@code unnest}. */
public final class UnresolvedTableFunction extends UnresolvedPlan {
  private final String name;
  private final List<Expression> inputs;
  private final boolean ordinality;

  /** With ordinality, a last column numbers the rows from 1. */
  public UnresolvedTableFunction(String name, List<Expression> inputs, boolean ordinality) {
    super(List.of());
    this.name = name;
    this.inputs = List.copyOf(inputs);
    this.ordinality = ordinality;
  }

  public String name() {
    return name;
  }

  @Override
  public List<Expression> expressions() {
    return inputs;
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new UnresolvedTableFunction(name, newExpressions, ordinality);
  }

  public boolean ordinality() {
    return ordinality;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, inputs, ordinality);
  }

  @Override
  protected String details() {
    return name + "(" + Expression.join(inputs) + (ordinality ? ") WITH ORDINALITY" : ")");
  }
}
