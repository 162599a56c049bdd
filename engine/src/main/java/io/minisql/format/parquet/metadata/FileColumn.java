package io.minisql.format.parquet.metadata;

import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.util.concurrent.TimeUnit;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * A top-level column of a file, and how its stored values become those of its SQL type.
 *
 * @param valueBytes the length of a stored value; 0 where it varies, and for booleans
 * @param hybridCalendar whether its earliest days are counted in the Julian calendar
 * @param unreadable why its values cannot be read, or null if they can
 */
public record FileColumn(
    String name,
    DataType type,
    boolean optional,
    Type storage,
    int valueBytes,
    NumberMeaning numberMeaning,
    BinaryMeaning binaryMeaning,
    boolean hybridCalendar,
    @Nullable String unreadable) {
  private static final long START_OF_1900 = TimeUnit.DAYS.toMicros(-25_567);

  /** Whether values are stored as byte strings rather than as numbers. */
  public boolean isBinary() {
    return storage == Type.BYTE_ARRAY
        || storage == Type.FIXED_LEN_BYTE_ARRAY
        || storage == Type.INT96;
  }

  /**
   * Whether a value is a timestamp in the hybrid calendar from before 1900. What it meant depends
   * on the local mean time of its writer's zone.
   */
  public boolean isTooEarly(long value) {
    return hybridCalendar && !type.is(TypeKind.DATE) && value < START_OF_1900;
  }

  /** The double that the stored bits of a FLOAT or DOUBLE stand for. */
  public double toDouble(long bits) {
    return storage == Type.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }
}
