package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.value.Dates;
import io.minisql.type.TypeKind;
import java.time.ZoneId;

/** A length of time: a number of months, or else of microseconds. */
public record DateUnit(long months, long micros) {
  static final DateUnit MONTH = new DateUnit(1, 0);
  static final DateUnit DAY = new DateUnit(0, Dates.MICROS_PER_DAY);
  static final DateUnit MICROSECOND = new DateUnit(0, 1);

  private static final long MONDAY_BEFORE_EPOCH = -3 * Dates.MICROS_PER_DAY;

  static DateUnit named(String function, String name) {
    return switch (DateField.named(function, name)) {
      case MILLENNIUM -> new DateUnit(12_000, 0);
      case CENTURY -> new DateUnit(1200, 0);
      case DECADE -> new DateUnit(120, 0);
      case YEAR -> new DateUnit(12, 0);
      case QUARTER -> new DateUnit(3, 0);
      case MONTH -> MONTH;
      case WEEK -> new DateUnit(0, 7 * Dates.MICROS_PER_DAY);
      case DAY, DAY_OF_YEAR, DAY_OF_WEEK, ISO_DAY_OF_WEEK -> DAY;
      case HOUR -> new DateUnit(0, Dates.MICROS_PER_HOUR);
      case MINUTE -> new DateUnit(0, Dates.MICROS_PER_MINUTE);
      case SECOND, EPOCH -> new DateUnit(0, Dates.MICROS_PER_SECOND);
      case MILLISECOND -> new DateUnit(0, 1000);
      case MICROSECOND -> MICROSECOND;
      default -> throw SqlError.INVALID_ARGUMENT.with(function, name + " is not a length of time");
    };
  }

  boolean withinDay() {
    return months == 0 && micros < Dates.MICROS_PER_DAY;
  }

  long add(long timestamp, long count) {
    return months > 0
        ? Dates.addMonthsToTimestamp(timestamp, Dates.scale(count, months))
        : Dates.addMicros(timestamp, Dates.scale(count, micros));
  }

  /** Moves a value of that kind. A DATE drops what is less than a day. */
  long shift(TypeKind kind, ZoneId zone, long value, long count) {
    if (kind == TypeKind.DATE) {
      return months > 0
          ? Dates.addMonths(value, Dates.scale(count, months))
          : Dates.addDays(value, Dates.scale(count, micros) / Dates.MICROS_PER_DAY);
    }
    // H2 keeps an instant's offset, so a day is always 24 hours.
    long offset = kind == TypeKind.TIMESTAMP_TZ ? Dates.toWallClock(zone, value) - value : 0;
    return add(value + offset, count) - offset;
  }

  /** The number of the unit that holds the timestamp. Weeks begin on Monday. */
  long index(long timestamp) {
    return months > 0
        ? Math.floorDiv(Dates.monthNumber(Dates.dateOf(timestamp)) - firstMonth(), months)
        : Math.floorDiv(timestamp - MONDAY_BEFORE_EPOCH, micros);
  }

  long truncate(long timestamp) {
    long index = index(timestamp);
    return months > 0
        ? Dates.addMonthsToTimestamp(0, index * months + firstMonth() - 1970 * 12)
        : index * micros + MONDAY_BEFORE_EPOCH;
  }

  /** Centuries and millennia begin with their year 1. */
  private long firstMonth() {
    return months >= 1200 ? 12 : 0;
  }
}
