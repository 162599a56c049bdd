package io.minisql.function.scalar;

import static io.minisql.function.BoundFunction.Trait.NEVER_FAILS;

import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.function.TypeRules;
import io.minisql.type.DataType;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Functions of an integer's bits. */
public final class BitFunctions {
  private BitFunctions() {}

  @Scalar(
      name = "bitand",
      parameters = "integer, integer",
      doc = "`a & b`: the bits set in both.",
      example = "bitand(6, 3) = 2")
  public static @Nullable BoundFunction bitAnd(Call call) {
    return bind(call, "and", 2);
  }

  public static long and(long left, long right) {
    return left & right;
  }

  @Scalar(
      name = "bitor",
      parameters = "integer, integer",
      doc = "`a \\| b`: the bits set in either.",
      example = "bitor(6, 3) = 7")
  public static @Nullable BoundFunction bitOr(Call call) {
    return bind(call, "or", 2);
  }

  public static long or(long left, long right) {
    return left | right;
  }

  @Scalar(
      name = "bitxor",
      parameters = "integer, integer",
      doc = "`a ^ b`: the bits set in exactly one.",
      example = "bitxor(6, 3) = 5")
  public static @Nullable BoundFunction bitXor(Call call) {
    return bind(call, "xor", 2);
  }

  public static long xor(long left, long right) {
    return left ^ right;
  }

  @Scalar(
      name = "bitnand",
      parameters = "integer, integer",
      doc = "`bitand` with every bit flipped.",
      example = "bitnand(6, 3) = -3")
  public static @Nullable BoundFunction bitNand(Call call) {
    return bind(call, "nand", 2);
  }

  public static long nand(long left, long right) {
    return ~(left & right);
  }

  @Scalar(
      name = "bitnor",
      parameters = "integer, integer",
      doc = "`bitor` with every bit flipped.",
      example = "bitnor(6, 3) = -8")
  public static @Nullable BoundFunction bitNor(Call call) {
    return bind(call, "nor", 2);
  }

  public static long nor(long left, long right) {
    return ~(left | right);
  }

  @Scalar(
      name = "bitxnor",
      parameters = "integer, integer",
      doc = "`bitxor` with every bit flipped.",
      example = "bitxnor(6, 3) = -6")
  public static @Nullable BoundFunction bitXnor(Call call) {
    return bind(call, "xnor", 2);
  }

  public static long xnor(long left, long right) {
    return ~(left ^ right);
  }

  @Scalar(
      name = "bitnot",
      parameters = "integer",
      doc = "Every bit flipped.",
      example = "bitnot(0) = -1")
  public static @Nullable BoundFunction bitNot(Call call) {
    return bind(call, "not", 1);
  }

  public static long not(long value) {
    return ~value;
  }

  @Scalar(
      name = "bit_count",
      traits = NEVER_FAILS,
      doc = "The number of bits set, of 64.",
      example = "bit_count(7) = 3")
  public static int bitCount(long value) {
    return Long.bitCount(value);
  }

  private static @Nullable BoundFunction bind(Call call, String method, int argumentCount) {
    DataType common = TypeRules.commonType(call.types());
    DataType type = DataType.NULL.equals(common) ? DataType.INTEGER : common;
    return type == null || !type.isInteger() || call.size() != argumentCount
        ? null
        : Invocation.of(BitFunctions.class, method)
            .neverFails()
            .bind(call.name(), Collections.nCopies(argumentCount, type), type);
  }
}
