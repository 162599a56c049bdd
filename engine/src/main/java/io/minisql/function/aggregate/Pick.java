package io.minisql.function.aggregate;

/** Which of a group's values an aggregate keeps. */
enum Pick {
  LEAST,
  GREATEST,
  FIRST,
  LAST;

  /** Whether a value replaces the kept one, given how it compares to it. */
  boolean replaces(int order) {
    return this == LEAST ? order < 0 : this == GREATEST ? order > 0 : this == LAST;
  }
}
