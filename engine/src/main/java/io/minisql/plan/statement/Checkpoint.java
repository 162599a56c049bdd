package io.minisql.plan.statement;

import java.util.List;

/** {@code CHECKPOINT}. */
public final class Checkpoint extends Statement {
  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
