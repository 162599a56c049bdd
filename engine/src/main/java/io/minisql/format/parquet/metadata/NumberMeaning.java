package io.minisql.format.parquet.metadata;

import io.minisql.type.DataType;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;

/** How a stored integer becomes the long that a vector holds. Each keeps the values' order. */
public enum NumberMeaning {
  AS_STORED,
  UNSIGNED_8,
  UNSIGNED_16,
  UNSIGNED_32,
  /** The bits stay as they are until {@link #unsigned} has the whole vector. */
  UNSIGNED_64,
  MILLIS,
  NANOS,
  HYBRID_DAYS;

  /** 15 October 1582, the first day that the hybrid calendar counts as Gregorian. */
  private static final long FIRST_GREGORIAN_DAY = -141_427;

  /**
   * Converts the first values in place.
   *
   * @throws ArithmeticException if one is out of its type's range
   */
  public void convert(long[] values, int count) {
    switch (this) {
      case AS_STORED, UNSIGNED_64 -> {}
      case UNSIGNED_8 -> mask(values, count, 0xFFL);
      case UNSIGNED_16 -> mask(values, count, 0xFFFFL);
      case UNSIGNED_32 -> mask(values, count, 0xFFFF_FFFFL);
      case MILLIS -> {
        for (int i = 0; i < count; i++) {
          values[i] = Math.multiplyExact(values[i], 1000L);
        }
      }
      case NANOS -> {
        for (int i = 0; i < count; i++) {
          values[i] = Math.floorDiv(values[i], 1000L);
        }
      }
      case HYBRID_DAYS -> {
        for (int i = 0; i < count; i++) {
          values[i] = values[i] < FIRST_GREGORIAN_DAY ? fromJulian(values[i]) : values[i];
        }
      }
    }
  }

  /** Unsigned 64-bit values as a DECIMAL's vector. */
  public static Vector unsigned(LongVector bits, DataType type) {
    if (bits.bounds().min() >= 0) {
      return bits;
    }
    VectorBuilder decimals = new VectorBuilder(type, bits.size());
    for (int row = 0; row < bits.size(); row++) {
      decimals.append(
          bits.isNull(row) ? null : new BigDecimal(Long.toUnsignedString(bits.getLong(row))));
    }
    return decimals.build();
  }

  boolean isUnsigned() {
    return this == UNSIGNED_8 || this == UNSIGNED_16 || this == UNSIGNED_32 || this == UNSIGNED_64;
  }

  private static void mask(long[] values, int count, long mask) {
    for (int i = 0; i < count; i++) {
      values[i] &= mask;
    }
  }

  /** The day that has, in the Gregorian calendar, the date that this one has in the Julian. */
  private static long fromJulian(long day) {
    // Counted from 1 March of the year 0, so that each leap day ends a cycle of four years.
    long days = day + 719_470;
    long year = Math.floorDiv(4 * days + 3, 1461);
    long dayOfYear = days - Math.floorDiv(1461 * year, 4);
    return LocalDate.of((int) year, 3, 1).toEpochDay() + dayOfYear;
  }
}
