package io.minisql.plan.statement;

import java.util.List;

/** {@code SHOW CACHE}. */
public final class ShowCache extends Statement {

  @Override
  protected List<?> arguments() {
    return List.of();
  }
}
