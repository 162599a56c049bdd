package io.minisql.plan.statement;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code SET} lists the settings, {@code SET name} shows one, and with a value changes it. */
public final class SetStatement extends Statement {
  private final @Nullable String name;
  private final @Nullable String value;

  public SetStatement(@Nullable String name, @Nullable String value) {
    this.name = name;
    this.value = value;
  }

  public @Nullable String name() {
    return name;
  }

  public @Nullable String value() {
    return value;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(name, value);
  }

  @Override
  protected String details() {
    return name == null ? "" : name;
  }
}
