package io.minisql.type;

/** The fields that an interval can have, from the largest to the smallest. */
public enum IntervalUnit {
  YEAR(12, ' '),
  MONTH(1, '-'),
  DAY(86_400_000_000L, ' '),
  HOUR(3_600_000_000L, ' '),
  MINUTE(60_000_000L, ':'),
  SECOND(1_000_000L, ':');

  private final long size;
  private final char separator;

  IntervalUnit(long size, char separator) {
    this.size = size;
    this.separator = separator;
  }

  /** In months or in microseconds. */
  public long size() {
    return size;
  }

  /** The step between the values of an interval that ends in this field. */
  public long resolution() {
    return this == SECOND ? 1 : size;
  }

  /** What stands between the previous field and this one in text. */
  public char separator() {
    return separator;
  }

  public boolean countsMonths() {
    return this == YEAR || this == MONTH;
  }
}
