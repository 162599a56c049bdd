package io.minisql.expression;

import java.util.List;

/** All columns, or all of one table or STRUCT. As the only grouping key, it is GROUP BY ALL. */
public final class Star extends Unresolved {
  private final List<String> qualifier;

  public Star(List<String> qualifier) {
    super(List.of());
    this.qualifier = List.copyOf(qualifier);
  }

  public Star() {
    this(List.of());
  }

  public List<String> qualifier() {
    return qualifier;
  }

  @Override
  protected List<?> arguments() {
    return qualifier;
  }

  @Override
  public String describe() {
    return qualifier.isEmpty() ? "*" : String.join(".", qualifier) + ".*";
  }
}
