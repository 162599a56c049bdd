package io.minisql.plan.statement;

import java.util.List;

/** {@code SHUTDOWN}. */
public final class Shutdown extends Statement {

  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
