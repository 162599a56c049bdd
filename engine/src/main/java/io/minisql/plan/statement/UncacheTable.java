package io.minisql.plan.statement;

import io.minisql.plan.TableName;
import java.util.List;

/** {@code UNCACHE TABLE [IF EXISTS] name}. */
public final class UncacheTable extends Statement {
  private final TableName name;
  private final boolean ifExists;

  public UncacheTable(TableName name, boolean ifExists) {
    this.name = name;
    this.ifExists = ifExists;
  }

  public TableName name() {
    return name;
  }

  public boolean ifExists() {
    return ifExists;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, ifExists);
  }
}
