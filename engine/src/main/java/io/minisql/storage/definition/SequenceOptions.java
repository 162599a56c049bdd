package io.minisql.storage.definition;

import io.minisql.error.SqlError;

/** The values of a sequence or an identity column. */
public record SequenceOptions(long start, long increment, long min, long max, boolean cycle) {
  /** 1, 2, 3 and so on. */
  public static final SequenceOptions DEFAULT = new SequenceOptions(1, 1, 1, Long.MAX_VALUE, false);

  public SequenceOptions {
    if (increment == 0 || min >= max || start < min || start > max) {
      throw SqlError.INVALID_DEFINITION.with(
          "A sequence needs an increment other than 0, a minimum below its maximum,"
              + " and a start between the two");
    }
  }
}
