package io.minisql.plan.statement;

import java.util.List;

/** {@code SHOW FUNCTIONS}. */
public final class ShowFunctions extends Statement {

  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
