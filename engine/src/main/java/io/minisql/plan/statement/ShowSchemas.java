package io.minisql.plan.statement;

import java.util.List;

/** {@code SHOW SCHEMAS}. */
public final class ShowSchemas extends Statement {

  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
