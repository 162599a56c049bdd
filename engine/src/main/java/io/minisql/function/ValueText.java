package io.minisql.function;

import io.minisql.function.value.Dates;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.StringJoiner;

/** Values as text, spelled as H2's {@code getString} spells them. */
public final class ValueText {
  private ValueText() {}

  public static String format(Object boxed, DataType type, ZoneId zone) {
    return switch (type.kind()) {
      case BOOLEAN -> (Boolean) boxed ? "TRUE" : "FALSE";
      // Adding zero turns a negative zero, which SQL lacks, into zero.
      case REAL -> Float.toString(((Double) boxed).floatValue() + 0.0f);
      case DOUBLE -> Double.toString((Double) boxed + 0.0);
      case DECIMAL -> ((BigDecimal) boxed).toPlainString();
      case DATE -> appendDate(new StringBuilder(), (Long) boxed).toString();
      case TIME -> appendTime(new StringBuilder(), (Long) boxed).toString();
      case TIMESTAMP -> timestamp((Long) boxed);
      case TIMESTAMP_TZ -> instant((Long) boxed, zone);
      case INTERVAL_YEAR_MONTH -> yearMonth((Long) boxed);
      case INTERVAL_DAY_TIME -> dayTime((Long) boxed);
      case ARRAY, STRUCT -> members((List<?>) boxed, type, zone);
      default -> boxed.toString();
    };
  }

  private static String members(List<?> values, DataType type, ZoneId zone) {
    boolean array = type.is(TypeKind.ARRAY);
    StringJoiner text = new StringJoiner(", ", array ? "[" : "ROW (", array ? "]" : ")");
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      DataType member = type.fields().get(array ? 0 : i).type();
      text.add(value == null ? "null" : format(value, member, zone));
    }
    return text.toString();
  }

  private static String timestamp(long micros) {
    StringBuilder text = appendDate(new StringBuilder(26), Dates.dateOf(micros)).append(' ');
    return appendTime(text, Dates.timeOf(micros)).toString();
  }

  private static String instant(long micros, ZoneId zone) {
    String offset = Dates.offsetAt(zone, micros).getId().replace("Z", "+00");
    return timestamp(Dates.toWallClock(zone, micros))
        + (offset.endsWith(":00") ? offset.substring(0, "+hh".length()) : offset);
  }

  private static String yearMonth(long months) {
    return interval(months)
        .append(Math.abs(months / 12))
        .append('-')
        .append(Math.abs(months % 12))
        .append("' YEAR TO MONTH")
        .toString();
  }

  private static String dayTime(long micros) {
    StringBuilder text = interval(micros).append(Math.abs(micros / Dates.MICROS_PER_DAY));
    return appendTime(text.append(' '), Math.abs(micros % Dates.MICROS_PER_DAY))
        .append("' DAY TO SECOND")
        .toString();
  }

  private static StringBuilder interval(long amount) {
    return new StringBuilder(amount < 0 ? "INTERVAL '-" : "INTERVAL '");
  }

  private static StringBuilder appendDate(StringBuilder text, long date) {
    int year = Dates.year(date);
    appendPadded(text.append(year < 0 ? "-" : ""), Math.abs(year), 1000).append('-');
    appendPadded(text, Dates.month(date), 10).append('-');
    return appendPadded(text, Dates.dayOfMonth(date), 10);
  }

  private static StringBuilder appendTime(StringBuilder text, long micros) {
    appendPadded(text, micros / Dates.MICROS_PER_HOUR, 10).append(':');
    appendPadded(text, micros / Dates.MICROS_PER_MINUTE % 60, 10).append(':');
    appendPadded(text, micros / Dates.MICROS_PER_SECOND % 60, 10);
    long fraction = micros % Dates.MICROS_PER_SECOND;
    if (fraction != 0) {
      appendPadded(text.append('.'), fraction, 100_000);
      while (text.charAt(text.length() - 1) == '0') {
        text.setLength(text.length() - 1);
      }
    }
    return text;
  }

  /** Pads with zeros to as many digits as the power of ten has. */
  private static StringBuilder appendPadded(StringBuilder text, long value, int powerOfTen) {
    for (int place = powerOfTen; place > 1 && value < place; place /= 10) {
      text.append('0');
    }
    return text.append(value);
  }
}
