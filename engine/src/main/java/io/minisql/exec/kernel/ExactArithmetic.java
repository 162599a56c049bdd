package io.minisql.exec.kernel;

import io.minisql.exec.code.Code;
import io.minisql.function.Casts;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import io.minisql.vector.Bounds;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Integer and decimal arithmetic as bare operations on longs. Each method gives null unless the
 * operands' bounds prove that nothing overflows, and the function itself is then called.
 */
final class ExactArithmetic {
  private static final int MAX_POWER = 18;
  private static final int DOUBLE_MANTISSA_BITS = 53;

  private final ExpressionCompiler compiler;

  ExactArithmetic(ExpressionCompiler compiler) {
    this.compiler = compiler;
  }

  @Nullable Value operator(String name, List<Value> operands, DataType type) {
    if (operands.size() != 2
        || !isExact(type)
        || !operands.stream().allMatch(ExactArithmetic::isExactLong)) {
      return null;
    }
    Value left = operands.get(0);
    Value right = operands.get(1);
    if (name.equals("*") && type.scale() == left.type().scale() + right.type().scale()) {
      return combine(left, Code.Op.MULTIPLY, right, type, left.bits() + right.bits() + 1);
    }
    if (!name.equals("+") && !name.equals("-")) {
      return null;
    }
    Value first = rescale(left, type.scale());
    Value second = rescale(right, type.scale());
    if (first == null || second == null) {
      return null;
    }
    Code.Op op = name.equals("+") ? Code.Op.ADD : Code.Op.SUBTRACT;
    return combine(first, op, second, type, Math.max(first.bits(), second.bits()) + 1);
  }

  @Nullable Value cast(Value value, DataType type) {
    if (!isExactLong(value)) {
      return null;
    }
    if (type.is(TypeKind.DOUBLE)
        && value.bits() <= DOUBLE_MANTISSA_BITS
        && value.type().scale() <= MAX_POWER) {
      // Both operands are exact, so the quotient is rounded only once.
      Code number = value.code().as(double.class);
      if (value.type().scale() > 0) {
        Code divisor = compiler.program().number((double) powerOfTen(value.type().scale()));
        number = number.apply(Code.Op.DIVIDE, divisor);
      }
      return new Value(compiler.block().let("value", number), value.isNull(), type);
    }
    Value scaled = isExact(type) ? rescale(value, type.scale()) : null;
    return scaled != null
            && (scaled.bits() <= safeBits(type) || Casts.isLossless(value.type(), type))
        ? new Value(scaled.code(), scaled.isNull(), type, scaled.bits())
        : null;
  }

  /** The same number with more places. The result's type is not updated. */
  @Nullable Value rescale(Value value, int scale) {
    int places = scale - value.type().scale();
    if (places <= 0 || places > MAX_POWER) {
      return places == 0 ? value : null;
    }
    long factor = powerOfTen(places);
    int bits = value.bits() + new Bounds(factor, factor).magnitudeBits();
    if (bits > Value.ALL_BITS) {
      return null;
    }
    Code scaled = value.code().apply(Code.Op.MULTIPLY, compiler.program().number(factor));
    return new Value(compiler.block().let("scaled", scaled), value.isNull(), value.type(), bits);
  }

  private @Nullable Value combine(Value left, Code.Op op, Value right, DataType type, int bits) {
    // The precision of a decimal result covers its operands', or else exceeds any long.
    if (bits > Value.bitsOf(type)) {
      return null;
    }
    Code result = compiler.block().let("value", left.code().apply(op, right.code()));
    return new Value(result, left.isNull().or(right.isNull()), type, bits);
  }

  /** The most bits with which every value fits the type. */
  private static int safeBits(DataType type) {
    if (!type.isDecimal() || type.precision() > MAX_POWER) {
      return Value.bitsOf(type);
    }
    return Value.ALL_BITS - Long.numberOfLeadingZeros(powerOfTen(type.precision()) - 1);
  }

  private static long powerOfTen(int exponent) {
    return BigInteger.TEN.pow(exponent).longValueExact();
  }

  private static boolean isExact(DataType type) {
    return type.isInteger() || type.isDecimal();
  }

  private static boolean isExactLong(Value value) {
    return value.isLong() && isExact(value.type());
  }
}
