package io.minisql.storage.disk.codec;

/** The first byte of a value, which names its boxed form. Stored data depends on these numbers. */
final class Tags {
  static final int NULL = 0;
  static final int FALSE = 1;
  static final int TRUE = 2;
  static final int LONG = 3;
  static final int DOUBLE = 4;
  static final int BYTES = 5;
  static final int DECIMAL = 6;
  static final int LIST = 7;

  private Tags() {}
}
