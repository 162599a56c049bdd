package io.minisql.plan.statement;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code RESET name}, or every setting when there is no name. */
public final class ResetStatement extends Statement {
  private final @Nullable String name;

  public ResetStatement(@Nullable String name) {
    this.name = name;
  }

  public @Nullable String name() {
    return name;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(name);
  }
}
