package io.minisql.storage.definition;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;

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

  /** The same values, as far as an integer type holds them. */
  public SequenceOptions within(DataType type) {
    long most =
        switch (type.kind()) {
          case TINYINT -> Byte.MAX_VALUE;
          case SMALLINT -> Short.MAX_VALUE;
          case INTEGER -> Integer.MAX_VALUE;
          default -> Long.MAX_VALUE;
        };
    return new SequenceOptions(
        start, increment, Math.max(min, -most - 1), Math.min(max, most), cycle);
  }
}
