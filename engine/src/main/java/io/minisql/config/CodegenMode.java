package io.minisql.config;

import java.util.Locale;

/** When expressions run as generated code and not in the interpreter. */
public enum CodegenMode {
  /** Once an operator has seen enough rows to pay for a class. */
  AUTO,
  ON,
  OFF;

  /** As the setting spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
