package io.minisql.function.value;

import io.minisql.error.SqlError;

/** Arithmetic on DOUBLE, or on REAL. As in H2, only division by zero is an error. */
public record FloatingArithmetic(boolean real) {
  public double add(double left, double right) {
    return fit(left + right);
  }

  public double subtract(double left, double right) {
    return fit(left - right);
  }

  public double multiply(double left, double right) {
    return fit(left * right);
  }

  public double divide(double left, double right) {
    return fit(left / divisor(right));
  }

  public double remainder(double left, double right) {
    return left % divisor(right);
  }

  public double negate(double value) {
    return 0.0 - value;
  }

  public double abs(double value) {
    return Math.abs(value);
  }

  public double fit(double value) {
    return real ? (float) value : value;
  }

  private static double divisor(double value) {
    if (value == 0) {
      throw SqlError.DIVISION_BY_ZERO.with();
    }
    return value;
  }

  public double ratio(long left, long right) {
    return divide((double) left, (double) right);
  }
}
