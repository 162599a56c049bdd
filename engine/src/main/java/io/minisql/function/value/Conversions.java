package io.minisql.function.value;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The casts among booleans, floating-point numbers and strings. */
public final class Conversions {
  private static final int QUOTED_LENGTH = 80;
  // Parsing a decimal takes quadratic time.
  private static final int MAX_NUMBER_LENGTH = 10_000;

  private Conversions() {}

  public static @Nullable Object same(@Nullable Object value) {
    return value;
  }

  public static long sameLong(long value) {
    return value;
  }

  public static double sameDouble(double value) {
    return value;
  }

  public static boolean integerToBoolean(long value) {
    return value != 0;
  }

  public static boolean doubleToBoolean(double value) {
    return value != 0 && !Double.isNaN(value);
  }

  public static boolean decimalToBoolean(BigDecimal value) {
    return value.signum() != 0;
  }

  public static boolean textToBoolean(String text) {
    return switch (text.trim().toLowerCase(Locale.ROOT)) {
      case "true", "t", "yes", "y" -> true;
      case "false", "f", "no", "n" -> false;
      default -> parseDecimal(text, DataType.BOOLEAN).signum() != 0;
    };
  }

  public static long booleanToInteger(boolean value) {
    return value ? 1 : 0;
  }

  public static double booleanToDouble(boolean value) {
    return value ? 1 : 0;
  }

  public static double integerToDouble(long value) {
    return (double) value;
  }

  public static double integerToReal(long value) {
    return (float) value;
  }

  public static double decimalToDouble(BigDecimal value) {
    return value.doubleValue();
  }

  public static double decimalToReal(BigDecimal value) {
    return value.floatValue();
  }

  public static double doubleToReal(double value) {
    return (float) value;
  }

  public static double textToDouble(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw unreadable(text, DataType.DOUBLE);
    }
  }

  public static double textToReal(String text) {
    try {
      return Float.parseFloat(text);
    } catch (NumberFormatException e) {
      throw unreadable(text, DataType.REAL);
    }
  }

  /** Text as an error message shows it: in quotes, and cut if long. */
  public static String quoted(String text) {
    boolean tooLong = text.length() > QUOTED_LENGTH;
    return "'" + (tooLong ? text.substring(0, QUOTED_LENGTH) + "..." : text) + "'";
  }

  public static BigDecimal parseDecimal(String text, DataType target) {
    String number = text.trim();
    if (number.length() > MAX_NUMBER_LENGTH) {
      throw unreadable(text, target);
    }
    try {
      return new BigDecimal(number);
    } catch (NumberFormatException e) {
      throw unreadable(text, target);
    }
  }

  static MiniSqlException unreadable(String text, DataType target) {
    return SqlError.INVALID_CAST.with(quoted(text), target);
  }
}
