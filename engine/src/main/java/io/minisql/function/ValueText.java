package io.minisql.function;

import io.minisql.function.value.Dates;
import io.minisql.function.value.Maps;
import io.minisql.type.DataType;
import io.minisql.type.Flavor;
import io.minisql.type.IntervalUnit;
import io.minisql.type.TypeKind;
import io.minisql.type.TypeNames;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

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
      case INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> interval((Long) boxed, type);
      case ENUM -> type.fields().get(((Long) boxed).intValue() - 1).name();
      case ARRAY, STRUCT ->
          type.is(Flavor.MAP)
              ? entries((List<?>) boxed, type, zone)
              : members((List<?>) boxed, type, zone);
      default -> boxed.toString();
    };
  }

  private static String members(List<?> values, DataType type, ZoneId zone) {
    boolean array = type.is(TypeKind.ARRAY);
    StringJoiner text = new StringJoiner(", ", array ? "[" : "ROW (", array ? "]" : ")");
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      DataType member = type.fields().get(array ? 0 : i).type();
      text.add(member(value, member, zone));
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

  private static String entries(List<?> map, DataType type, ZoneId zone) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (Object entry : map) {
      text.add(
          member(Maps.key(entry), type.key(), zone)
              + " -> "
              + member(Maps.value(entry), type.value(), zone));
    }
    return text.toString();
  }

  private static String member(@Nullable Object value, DataType type, ZoneId zone) {
    return value == null ? "null" : format(value, type, zone);
  }

  private static String interval(long amount, DataType type) {
    StringBuilder text = new StringBuilder(amount < 0 ? "INTERVAL '-" : "INTERVAL '");
    long rest = amount;
    for (IntervalUnit unit : type.units()) {
      boolean first = unit == type.firstUnit();
      text.append(first ? "" : String.valueOf(unit.separator()));
      appendPadded(text, Math.abs(rest / unit.size()), first || unit.countsMonths() ? 1 : 10);
      rest %= unit.size();
    }
    return appendFraction(text, Math.abs(rest)) + "' " + TypeNames.qualifier(type);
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
    return appendFraction(text, micros % Dates.MICROS_PER_SECOND);
  }

  private static StringBuilder appendFraction(StringBuilder text, long fraction) {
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
