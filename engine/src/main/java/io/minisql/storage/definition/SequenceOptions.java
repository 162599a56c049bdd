package io.minisql.storage.definition;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;

/**
 * The values of a sequence or an identity column.
 *
 * @param start the first value of its current count
 * @param declaredStart where a restart takes it
 */
public record SequenceOptions(
    long start, long increment, long min, long max, boolean cycle, long declaredStart) {
  /** 1, 2, 3 and so on. */
  public static final SequenceOptions DEFAULT = new SequenceOptions(1, 1, 1, Long.MAX_VALUE, false);

  public SequenceOptions {
    if (increment == 0 || min >= max || start < min || start > max) {
      throw SqlError.INVALID_DEFINITION.with(
          "A sequence needs an increment other than 0, a minimum below its maximum,"
              + " and a start between the two");
    }
  }

  public SequenceOptions(long start, long increment, long min, long max, boolean cycle) {
    this(start, increment, min, max, cycle, start);
  }

  public SequenceOptions restarted() {
    return new SequenceOptions(declaredStart, increment, min, max, cycle);
  }

  /** The same numbering, ending where an integer type does. */
  public SequenceOptions within(DataType type) {
    long largest = largest(type);
    long narrowMin = Math.max(min, -largest - 1);
    long narrowMax = Math.min(max, largest);
    return new SequenceOptions(start, increment, narrowMin, narrowMax, cycle, declaredStart);
  }

  private static long largest(DataType type) {
    return switch (type.kind()) {
      case TINYINT -> Byte.MAX_VALUE;
      case SMALLINT -> Short.MAX_VALUE;
      case INTEGER -> Integer.MAX_VALUE;
      default -> Long.MAX_VALUE;
    };
  }
}
