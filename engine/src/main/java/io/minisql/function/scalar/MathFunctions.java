package io.minisql.function.scalar;

import static io.minisql.function.BoundFunction.Trait.NEVER_FAILS;
import static io.minisql.function.BoundFunction.Trait.NONDETERMINISTIC;

import io.minisql.error.SqlError;
import io.minisql.function.Scalar;
import java.util.concurrent.ThreadLocalRandom;

/** Functions of floating-point numbers. */
public final class MathFunctions {
  private MathFunctions() {}

  @Scalar(
      name = "sqrt",
      traits = NEVER_FAILS,
      doc = "The square root, or NaN for a negative number.",
      example = "sqrt(9) = 3")
  public static double sqrt(double value) {
    return Math.sqrt(value);
  }

  @Scalar(name = "cbrt", traits = NEVER_FAILS, doc = "The cube root.", example = "cbrt(27) = 3")
  public static double cbrt(double value) {
    return Math.cbrt(value);
  }

  @Scalar(
      name = {"power", "pow"},
      traits = NEVER_FAILS,
      doc = "The first argument raised to the second.",
      example = "power(2, 10) = 1024")
  public static double power(double base, double exponent) {
    return Math.pow(base, exponent);
  }

  @Scalar(
      name = "exp",
      traits = NEVER_FAILS,
      doc = "e raised to the argument.",
      example = "exp(0) = 1")
  public static double exp(double value) {
    return Math.exp(value);
  }

  @Scalar(
      name = {"ln", "log"},
      doc = "The natural logarithm.",
      example = "ln(1) = 0")
  public static double ln(double value) {
    return Math.log(positive(value));
  }

  @Scalar(
      name = "log",
      doc = "The logarithm to the base given first, or else to e.",
      example = "log(2, 8) = 3")
  public static double log(double base, double value) {
    if (base == 1) {
      throw SqlError.INVALID_ARGUMENT.with("a logarithm", "its base is 1");
    }
    return base == 10 ? log10(value) : ln(value) / ln(base);
  }

  @Scalar(name = "log10", doc = "The logarithm to base 10.", example = "log10(1000) = 3")
  public static double log10(double value) {
    return Math.log10(positive(value));
  }

  @Scalar(name = "log2", doc = "The logarithm to base 2.", example = "log2(8) = 3")
  public static double log2(double value) {
    return log(2, value);
  }

  @Scalar(
      name = "sin",
      traits = NEVER_FAILS,
      doc = "The sine of an angle in radians.",
      example = "sin(0) = 0")
  public static double sin(double angle) {
    return Math.sin(angle);
  }

  @Scalar(
      name = "cos",
      traits = NEVER_FAILS,
      doc = "The cosine of an angle in radians.",
      example = "cos(0) = 1")
  public static double cos(double angle) {
    return Math.cos(angle);
  }

  @Scalar(
      name = "tan",
      traits = NEVER_FAILS,
      doc = "The tangent of an angle in radians.",
      example = "tan(0) = 0")
  public static double tan(double angle) {
    return Math.tan(angle);
  }

  @Scalar(name = "asin", doc = "The inverse sine.", example = "asin(1) = pi() / 2")
  public static double asin(double value) {
    return Math.asin(withinOne("asin", value));
  }

  @Scalar(name = "acos", doc = "The inverse cosine.", example = "acos(1) = 0")
  public static double acos(double value) {
    return Math.acos(withinOne("acos", value));
  }

  @Scalar(
      name = "atan",
      traits = NEVER_FAILS,
      doc = "The inverse tangent.",
      example = "atan(1) = pi() / 4")
  public static double atan(double value) {
    return Math.atan(value);
  }

  @Scalar(
      name = "atan2",
      traits = NEVER_FAILS,
      doc = "The angle of a point, given as y and x.",
      example = "atan2(1, 0) = pi() / 2")
  public static double atan2(double y, double x) {
    return Math.atan2(y + 0.0, x + 0.0);
  }

  @Scalar(
      name = "degrees",
      traits = NEVER_FAILS,
      doc = "Radians in degrees.",
      example = "degrees(pi()) = 180")
  public static double degrees(double radians) {
    return Math.toDegrees(radians);
  }

  @Scalar(
      name = "radians",
      traits = NEVER_FAILS,
      doc = "Degrees in radians.",
      example = "radians(180) = pi()")
  public static double radians(double degrees) {
    return Math.toRadians(degrees);
  }

  @Scalar(
      name = "pi",
      traits = NEVER_FAILS,
      doc = "The number π.",
      example = "round(pi(), 2) = 3.14")
  public static double pi() {
    return Math.PI;
  }

  @Scalar(
      name = {"rand", "random"},
      traits = {NEVER_FAILS, NONDETERMINISTIC},
      doc = "A random number, at least 0 and below 1.",
      example = "floor(rand()) = 0")
  public static double rand() {
    return ThreadLocalRandom.current().nextDouble();
  }

  @Scalar(name = "sign", traits = NEVER_FAILS, doc = "-1, 0 or 1.", example = "sign(-2.5) = -1")
  public static int sign(double value) {
    return (int) Math.signum(value);
  }

  @Scalar(
      name = "isnan",
      traits = NEVER_FAILS,
      doc = "Whether the number is NaN.",
      example = "isnan(sqrt(-1)) = TRUE")
  public static boolean isNan(double value) {
    return Double.isNaN(value);
  }

  private static double positive(double value) {
    if (value <= 0) {
      throw SqlError.INVALID_ARGUMENT.with("a logarithm", value + " is not positive");
    }
    return value;
  }

  private static double withinOne(String function, double value) {
    if (Math.abs(value) > 1) {
      throw SqlError.INVALID_ARGUMENT.with(function, value + " is not between -1 and 1");
    }
    return value;
  }
}
