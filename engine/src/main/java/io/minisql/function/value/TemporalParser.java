package io.minisql.function.value;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads dates, times and timestamps in the ISO forms that H2 accepts. */
public final class TemporalParser {
  private final String text;
  private final DataType target;
  private int at;

  private TemporalParser(String text, DataType target) {
    this.text = text.trim();
    this.target = target;
  }

  public static long parseDate(String text) {
    TemporalParser parser = new TemporalParser(text, DataType.DATE);
    long date = parser.date();
    parser.require(parser.atEnd());
    return date;
  }

  public static long parseTime(String text) {
    TemporalParser parser = new TemporalParser(text, DataType.TIME);
    long time = parser.time();
    parser.require(parser.atEnd());
    return Math.min(time, Dates.MICROS_PER_DAY - 1);
  }

  /** Text that names another zone is moved to the session's. */
  public static long parseTimestamp(ZoneId session, String text) {
    TemporalParser parser = new TemporalParser(text, DataType.TIMESTAMP);
    long timestamp = Dates.startOfDay(parser.date()) + parser.timeAfterDate();
    ZoneId zone = parser.zone();
    return zone == null ? timestamp : Dates.toWallClock(session, Dates.toInstant(zone, timestamp));
  }

  public static long parseInstant(ZoneId session, String text) {
    TemporalParser parser = new TemporalParser(text, DataType.TIMESTAMP_TZ);
    long timestamp = Dates.startOfDay(parser.date()) + parser.timeAfterDate();
    return Dates.toInstant(Objects.requireNonNullElse(parser.zone(), session), timestamp);
  }

  private long date() {
    int sign = accept('-') ? -1 : 1;
    if (sign > 0) {
      accept('+');
    }
    int start = at;
    int first = number();
    try {
      if (!accept('-')) {
        require(at - start >= "yyyymmdd".length());
        return LocalDate.of(sign * (first / 10_000), first / 100 % 100, first % 100).toEpochDay();
      }
      int month = number();
      require(accept('-'));
      return Dates.checked(LocalDate.of(sign * first, month, number()).toEpochDay());
    } catch (DateTimeException e) {
      throw unreadable();
    }
  }

  private long timeAfterDate() {
    if (!accept('T') && !accept(' ')) {
      require(atEnd());
      return 0;
    }
    while (!atEnd() && text.charAt(at) == ' ') {
      at++;
    }
    return time();
  }

  private long time() {
    int start = at;
    int hour = number();
    int minute;
    int second = 0;
    if (accept(':')) {
      minute = number();
      second = accept(':') ? number() : 0;
    } else {
      require(at - start == "hhmm".length() || at - start == "hhmmss".length());
      int packed = at - start == "hhmm".length() ? hour * 100 : hour;
      hour = packed / 10_000;
      minute = packed / 100 % 100;
      second = packed % 100;
    }
    require(hour < 24 && minute < 60 && second < 60);
    return LocalTime.of(hour, minute, second).toSecondOfDay() * Dates.MICROS_PER_SECOND
        + (accept('.') ? fraction() : 0);
  }

  /** Rounded half up to microseconds. */
  private long fraction() {
    require(atDigit());
    long tenths = 0;
    for (long weight = Dates.MICROS_PER_SECOND; atDigit(); weight /= 10) {
      tenths += weight * (text.charAt(at++) - '0');
    }
    return (tenths + 5) / 10;
  }

  private @Nullable ZoneId zone() {
    if (atEnd()) {
      return null;
    }
    try {
      return ZoneId.of(text.substring(at).trim().replaceFirst("^([+-])(\\d:)", "$10$2"));
    } catch (DateTimeException e) {
      throw unreadable();
    }
  }

  private int number() {
    int start = at;
    int value = 0;
    while (atDigit()) {
      require(at - start < 9);
      value = value * 10 + text.charAt(at++) - '0';
    }
    require(at > start);
    return value;
  }

  private boolean accept(char expected) {
    boolean found = !atEnd() && text.charAt(at) == expected;
    at += found ? 1 : 0;
    return found;
  }

  private boolean atDigit() {
    return !atEnd() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private boolean atEnd() {
    return at == text.length();
  }

  private void require(boolean condition) {
    if (!condition) {
      throw unreadable();
    }
  }

  private MiniSqlException unreadable() {
    return SqlError.INVALID_DATETIME.with(Conversions.quoted(text), target);
  }
}
