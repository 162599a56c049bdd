package io.minisql.type;

/** How the values of a type lie in a vector. */
public enum Carrier {
  /** Integers of any width. Booleans are 0 and 1, and decimals are unscaled. */
  LONG,
  DOUBLE,
  BYTES,
  OBJECT
}
