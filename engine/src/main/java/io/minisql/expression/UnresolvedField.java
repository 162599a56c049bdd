package io.minisql.expression;

import java.util.List;

/** A member of a STRUCT, by name. */
public final class UnresolvedField extends Unresolved {
  private final String name;

  public UnresolvedField(Expression struct, String name) {
    super(List.of(struct));
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedField(newChildren.get(0), name);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name);
  }

  @Override
  public String describe() {
    return child(0) + "." + name;
  }
}
