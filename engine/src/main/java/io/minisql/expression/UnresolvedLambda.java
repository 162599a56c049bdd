package io.minisql.expression;

import java.util.List;

/** {@code (a, b) -> body}. The function that takes it gives its parameters their types. */
public final class UnresolvedLambda extends Unresolved {
  private final List<String> parameters;

  public UnresolvedLambda(List<String> parameters, Expression body) {
    super(List.of(body));
    this.parameters = List.copyOf(parameters);
  }

  public List<String> parameters() {
    return parameters;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedLambda(parameters, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return parameters;
  }

  @Override
  public String describe() {
    return "(" + join(parameters) + ") -> " + child(0);
  }
}
