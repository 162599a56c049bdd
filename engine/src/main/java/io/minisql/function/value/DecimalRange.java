package io.minisql.function.value;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A DECIMAL type, with the arithmetic and conversions whose results must fit it. */
public record DecimalRange(DataType type) {
  /** The value rounded half up to the type's scale. */
  public BigDecimal fit(BigDecimal value) {
    // Decided before scaling, which would take ages for an exponent such as 1e999999999.
    long wholeDigits = (long) value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -type.scale()) {
      return BigDecimal.valueOf(0, type.scale());
    }
    if (wholeDigits <= type.precision() - type.scale()) {
      BigDecimal scaled = value.setScale(type.scale(), RoundingMode.HALF_UP);
      if (scaled.precision() <= type.precision()) {
        return scaled;
      }
    }
    throw SqlError.NUMERIC_OVERFLOW.with(type, value);
  }

  public BigDecimal add(BigDecimal left, BigDecimal right) {
    return fit(left.add(right));
  }

  public BigDecimal subtract(BigDecimal left, BigDecimal right) {
    return fit(left.subtract(right));
  }

  public BigDecimal multiply(BigDecimal left, BigDecimal right) {
    return fit(left.multiply(right));
  }

  public BigDecimal divide(BigDecimal left, BigDecimal right) {
    return fit(left.divide(divisor(right), type.scale(), RoundingMode.HALF_UP));
  }

  public BigDecimal remainder(BigDecimal left, BigDecimal right) {
    return fit(left.remainder(divisor(right)));
  }

  public BigDecimal negate(BigDecimal value) {
    return value.negate();
  }

  public BigDecimal abs(BigDecimal value) {
    return value.abs();
  }

  public BigDecimal fromInteger(long value) {
    return fit(BigDecimal.valueOf(value));
  }

  public BigDecimal fromBoolean(boolean value) {
    return fromInteger(value ? 1 : 0);
  }

  public BigDecimal fromDouble(double value) {
    return fromText(Double.toString(value));
  }

  public BigDecimal fromReal(double value) {
    return fromText(Float.toString((float) value));
  }

  public BigDecimal fromText(String text) {
    return fit(Conversions.parseDecimal(text, type));
  }

  private static BigDecimal divisor(BigDecimal value) {
    if (value.signum() == 0) {
      throw SqlError.DIVISION_BY_ZERO.with();
    }
    return value;
  }
}
