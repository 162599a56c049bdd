package io.minisql.format.parquet.metadata;

import io.minisql.format.parquet.encoding.LittleEndian;
import io.minisql.format.parquet.encoding.MalformedException;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.BytesVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.TimeUnit;

/** How stored byte strings become values of their SQL type. */
public enum BinaryMeaning {
  AS_STORED,
  /** The unscaled value in two's complement, highest byte first. */
  DECIMAL,
  /** Nanoseconds of the day in eight bytes, then the Julian day number in four. */
  INT96,
  UUID,
  FLOAT16;

  private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;
  private static final long MICROS_PER_DAY = TimeUnit.DAYS.toMicros(1);

  public Vector convert(BytesVector stored, DataType type) {
    if (this == AS_STORED) {
      return stored;
    }
    VectorBuilder values = new VectorBuilder(type, stored.size());
    byte[] data = stored.data();
    int[] offsets = stored.offsets();
    for (int row = 0; row < stored.size(); row++) {
      if (stored.isNull(row)) {
        values.appendNull();
      } else {
        append(data, offsets[row], offsets[row + 1] - offsets[row], type, values);
      }
    }
    Vector converted = values.build();
    return converted instanceof LongVector integers ? integers.narrowed() : converted;
  }

  private void append(byte[] data, int start, int length, DataType type, VectorBuilder values) {
    if (this == DECIMAL) {
      appendDecimal(data, start, length, type, values);
      return;
    }
    MalformedException.check(
        length == (this == INT96 ? 12 : this == UUID ? 16 : 2), "a value has the wrong length");
    if (this == INT96) {
      long day = LittleEndian.getInt(data, start + Long.BYTES) - JULIAN_DAY_OF_EPOCH;
      // Spark lets its latest times wrap around when it writes them, and this wraps them back.
      values.appendLong(
          day * MICROS_PER_DAY + Math.floorDiv(LittleEndian.getLong(data, start), 1000L));
    } else if (this == UUID) {
      java.util.UUID id = new java.util.UUID(bigEndian(data, start), bigEndian(data, start + 8));
      values.appendBytes(Bytes.of(id.toString()));
    } else {
      values.appendDouble(halfToDouble((data[start] & 0xFF) | data[start + 1] << Byte.SIZE));
    }
  }

  private static void appendDecimal(
      byte[] data, int start, int length, DataType type, VectorBuilder values) {
    MalformedException.check(length > 0, "a decimal has no digits");
    int end = start + length;
    if (end < Long.BYTES) {
      values.append(new BigDecimal(new BigInteger(data, start, length), type.scale()));
      return;
    }
    int unusedBits = Math.max(0, Long.BYTES - length) * Byte.SIZE;
    long low = bigEndian(data, end - Long.BYTES) << unusedBits >> unusedBits;
    if (onlyExtendsSign(data, start, end - Long.BYTES, low >> 63)) {
      values.appendLong(low);
      return;
    }
    BigInteger unscaled = new BigInteger(data, start, length);
    MalformedException.check(unscaled.bitLength() < 128, "a decimal is too long");
    values.append(new BigDecimal(unscaled, type.scale()));
  }

  private static boolean onlyExtendsSign(byte[] data, int from, int to, long sign) {
    if (to - from == Long.BYTES) {
      return LittleEndian.getLong(data, from) == sign;
    }
    for (int at = from; at < to; at++) {
      if (data[at] != sign) {
        return false;
      }
    }
    return true;
  }

  private static long bigEndian(byte[] data, int start) {
    return Long.reverseBytes(LittleEndian.getLong(data, start));
  }

  /** Half precision has a sign, 5 bits of exponent and 10 of fraction. */
  private static double halfToDouble(int bits) {
    int exponent = (bits >> 10) & 0x1F;
    int fraction = bits & 0x3FF;
    double magnitude;
    if (exponent == 0x1F) {
      magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    } else if (exponent == 0) {
      magnitude = Math.scalb((double) fraction, -24);
    } else {
      magnitude = Math.scalb((double) (fraction | 0x400), exponent - 25);
    }
    return (bits & 0x8000) == 0 ? magnitude : -magnitude;
  }
}
