package io.minisql.config;

/** When expressions run as generated code and not in the interpreter. */
public enum CodegenMode {
  /** Once an operator has seen enough rows to pay for a class. */
  AUTO,
  ON,
  OFF
}
