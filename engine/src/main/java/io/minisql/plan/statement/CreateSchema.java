package io.minisql.plan.statement;

import java.util.List;

/** {@code CREATE SCHEMA [IF NOT EXISTS] name}. */
public final class CreateSchema extends Statement {
  private final String name;
  private final boolean ifNotExists;

  public CreateSchema(String name, boolean ifNotExists) {
    this.name = name;
    this.ifNotExists = ifNotExists;
  }

  public String name() {
    return name;
  }

  public boolean ifNotExists() {
    return ifNotExists;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, ifNotExists);
  }
}
