package io.minisql.parser.ddl;

import java.util.Locale;

/** What a DDL statement names. */
public enum ObjectKind {
  SCHEMA,
  TABLE,
  VIEW,
  INDEX,
  SEQUENCE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
