package io.minisql.plan.statement;

import java.util.List;

/** {@code CLEAR CACHE}. */
public final class ClearCache extends Statement {

  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
