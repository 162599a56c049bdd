package io.minisql.expression;

import java.util.List;

/** {@code DEFAULT}, in the place of a value that is assigned to a column. */
public final class DefaultValue extends Unresolved {
  public DefaultValue() {
    super(List.of());
  }

  @Override
  public String describe() {
    return "DEFAULT";
  }
}
