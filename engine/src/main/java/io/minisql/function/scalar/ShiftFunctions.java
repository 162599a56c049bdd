package io.minisql.function.scalar;

import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.function.value.IntegerRange;
import io.minisql.type.DataType;
import org.jspecify.annotations.Nullable;

/** Functions that move or read an integer's bits, within the width of its type. */
public final class ShiftFunctions {
  private ShiftFunctions() {}

  @Scalar(
      name = {"lshift", "shiftleft"},
      parameters = "integer, count",
      doc = "Shifts left, or right if the count is negative.",
      example = "lshift(3, 2) = 12")
  public static @Nullable BoundFunction left(Call call) {
    return bind(call, "left");
  }

  @Scalar(
      name = {"rshift", "shiftright"},
      parameters = "integer, count",
      doc = "Shifts right, keeping the sign.",
      example = "rshift(-8, 1) = -4")
  public static @Nullable BoundFunction right(Call call) {
    return bind(call, "right");
  }

  @Scalar(
      name = "ulshift",
      parameters = "integer, count",
      doc = "`urshift` the other way.",
      example = "ulshift(3, 2) = 12")
  public static @Nullable BoundFunction unsignedLeft(Call call) {
    return bind(call, "unsignedLeft");
  }

  @Scalar(
      name = {"urshift", "shiftrightunsigned"},
      parameters = "integer, count",
      doc = "Shifts right, filling with zeros.",
      example = "urshift(-1, 28) = 15")
  public static @Nullable BoundFunction unsignedRight(Call call) {
    return bind(call, "unsignedRight");
  }

  @Scalar(
      name = "rotateleft",
      parameters = "integer, count",
      doc = "Shifts left, and the bits that leave come back on the right.",
      example = "rotateleft(1, 33) = 2")
  public static @Nullable BoundFunction rotateLeft(Call call) {
    return bind(call, "rotateLeft");
  }

  @Scalar(
      name = "rotateright",
      parameters = "integer, count",
      doc = "`rotateleft` the other way.",
      example = "rotateright(2, 33) = 1")
  public static @Nullable BoundFunction rotateRight(Call call) {
    return bind(call, "rotateRight");
  }

  @Scalar(
      name = "bitget",
      parameters = "integer, position",
      doc = "Whether a bit is set. The lowest is at 0.",
      example = "bitget(4, 2) = TRUE")
  public static @Nullable BoundFunction get(Call call) {
    return bind(call, "isSet");
  }

  @Scalar(
      name = "bitcount",
      parameters = "integer",
      doc = "The number of bits set, of those that the type has.",
      example = "bitcount(-1) = 32")
  public static @Nullable BoundFunction count(Call call) {
    DataType type = call.size() == 1 ? Operators.number(call, 0, DataType.INTEGER) : DataType.NULL;
    return type.isInteger() ? call.bind(invocation(type, "count"), DataType.BIGINT, type) : null;
  }

  private static @Nullable BoundFunction bind(Call call, String method) {
    DataType type = call.size() == 2 ? Operators.number(call, 0, DataType.INTEGER) : DataType.NULL;
    return type.isInteger()
        ? call.bind(
            invocation(type, method),
            method.equals("isSet") ? DataType.BOOLEAN : type,
            type,
            DataType.BIGINT)
        : null;
  }

  private static Invocation invocation(DataType type, String method) {
    return Invocation.on(new Word(IntegerRange.bytes(type) * Byte.SIZE), method).neverFails();
  }

  /** Integers of so many bits. */
  public record Word(int width) {
    public long left(long value, long count) {
      if (count < 0) {
        return value >> -Math.max(count, 1 - Long.SIZE);
      }
      return count >= width ? 0 : signed(value << count);
    }

    public long right(long value, long count) {
      return left(value, -Math.max(count, -Long.SIZE));
    }

    public long unsignedLeft(long value, long count) {
      return count >= 0 ? left(value, count) : count <= -width ? 0 : unsigned(value) >>> -count;
    }

    public long unsignedRight(long value, long count) {
      return unsignedLeft(value, -Math.max(count, -Long.SIZE));
    }

    public long rotateLeft(long value, long count) {
      long places = count & (width - 1);
      return left(value, places) | unsignedRight(value, width - places);
    }

    public long rotateRight(long value, long count) {
      return rotateLeft(value, -count);
    }

    public boolean isSet(long value, long position) {
      return position >= 0 && position < width && (value >> position & 1) != 0;
    }

    public long count(long value) {
      return Long.bitCount(unsigned(value));
    }

    private long signed(long value) {
      return value << (Long.SIZE - width) >> (Long.SIZE - width);
    }

    private long unsigned(long value) {
      return value & (-1L >>> (Long.SIZE - width));
    }
  }
}
