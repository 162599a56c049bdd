package io.minisql.function.value;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an interval's fields, alone or inside the whole literal that printing gives. */
public final class IntervalParser {
  private static final Pattern YEAR_MONTH = interval("(\\d{1,15})-(0?\\d|1[01])", "YEAR TO MONTH");
  private static final Pattern DAY_TIME =
      interval(
          "(\\d{1,15}) ([01]?\\d|2[0-3]):([0-5]?\\d):([0-5]?\\d(?:\\.\\d{1,9})?)", "DAY TO SECOND");

  private IntervalParser() {}

  public static long parseYearMonth(String text) {
    Matcher fields = match(YEAR_MONTH, text, DataType.INTERVAL_YEAR_MONTH);
    return signed(fields, Long.parseLong(fields.group(2)) * 12 + Long.parseLong(fields.group(3)));
  }

  public static long parseDayTime(String text) {
    Matcher fields = match(DAY_TIME, text, DataType.INTERVAL_DAY_TIME);
    long time =
        Long.parseLong(fields.group(3)) * Dates.MICROS_PER_HOUR
            + Long.parseLong(fields.group(4)) * Dates.MICROS_PER_MINUTE
            + Math.round(Double.parseDouble(fields.group(5)) * Dates.MICROS_PER_SECOND);
    return signed(fields, Dates.startOfDay(Long.parseLong(fields.group(2))) + time);
  }

  private static Pattern interval(String fields, String qualifier) {
    return Pattern.compile(
        "(?:INTERVAL +')?([+-]?)" + fields + "(?:' +" + qualifier + ")?", Pattern.CASE_INSENSITIVE);
  }

  private static Matcher match(Pattern pattern, String text, DataType target) {
    Matcher matcher = pattern.matcher(text.trim());
    if (!matcher.matches()) {
      throw SqlError.INVALID_DATETIME.with(Conversions.quoted(text), target);
    }
    return matcher;
  }

  private static long signed(Matcher fields, long amount) {
    return fields.group(1).equals("-") ? -amount : amount;
  }
}
