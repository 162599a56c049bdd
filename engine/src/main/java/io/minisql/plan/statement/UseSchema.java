package io.minisql.plan.statement;

import java.util.List;

/** {@code USE name} or {@code SET SCHEMA name}. */
public final class UseSchema extends Statement {
  private final String name;

  public UseSchema(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name);
  }
}
