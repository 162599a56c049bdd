package io.minisql.plan.statement;

import io.minisql.expression.Expression;
import java.util.List;

/** {@code BACKUP TO folder}. */
public final class BackupTo extends Statement {
  private final Expression path;

  public BackupTo(Expression path) {
    this.path = path;
  }

  public Expression path() {
    return path;
  }

  @Override
  protected List<?> arguments() {
    return List.of(path);
  }
}
