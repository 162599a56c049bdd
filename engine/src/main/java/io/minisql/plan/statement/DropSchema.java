package io.minisql.plan.statement;

import java.util.List;

/** {@code DROP SCHEMA [IF EXISTS] name [CASCADE]}. */
public final class DropSchema extends Statement {
  private final String name;
  private final boolean ifExists;
  private final boolean cascade;

  public DropSchema(String name, boolean ifExists, boolean cascade) {
    this.name = name;
    this.ifExists = ifExists;
    this.cascade = cascade;
  }

  public String name() {
    return name;
  }

  public boolean ifExists() {
    return ifExists;
  }

  public boolean cascade() {
    return cascade;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, ifExists, cascade);
  }
}
