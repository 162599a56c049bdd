package io.minisql.plan.statement;

import io.minisql.plan.TableName;
import java.util.List;

/** {@code REFRESH TABLE name}. */
public final class RefreshTable extends Statement {
  private final TableName name;

  public RefreshTable(TableName name) {
    this.name = name;
  }

  public TableName name() {
    return name;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name);
  }
}
