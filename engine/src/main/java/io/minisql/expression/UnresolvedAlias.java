package io.minisql.expression;

import java.util.List;

/** A labelled item of a select list. Each analysis gives it a new column id. */
public final class UnresolvedAlias extends Unresolved {
  private final String name;

  public UnresolvedAlias(Expression child, String name) {
    super(List.of(child));
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Expression unaliased() {
    return child(0);
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedAlias(newChildren.get(0), name);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name);
  }

  @Override
  public String describe() {
    return child(0) + " AS " + name;
  }
}
