package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.Prepared;
import io.minisql.function.value.Conversions;
import io.minisql.function.value.Dates;
import io.minisql.type.Bytes;
import io.minisql.type.TypeKind;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A date format of {@code to_char}, such as {@code YYYY-MM-DD HH24:MI}. */
@Prepared
public final class DatePicture {
  private static final Pattern PART =
      Pattern.compile(
          "\"[^\"]*\"|FM|YYYY|YYY|YY|Y|IYYY|IW|WW|W|Q|MONTH|MON|MM|MI|DDD|DD|DAY|DY|D|HH24|HH12|HH|SSSSS|SS|FF[1-9]?|AM|PM|J|X|[^A-Z]",
          Pattern.CASE_INSENSITIVE);
  private static final int LONGEST_NAME = "September".length();
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;

  private final List<String> parts;
  private final List<String> keys;

  private DatePicture(List<String> parts) {
    this.parts = parts;
    this.keys = parts.stream().map(part -> part.toUpperCase(Locale.ROOT)).toList();
  }

  public static DatePicture prepare(Bytes written) {
    String text = written.toString();
    List<String> parts = PART.matcher(text).results().map(MatchResult::group).toList();
    if (!String.join("", parts).equals(text)) {
      throw SqlError.INVALID_ARGUMENT.with(
          "to_char", Conversions.quoted(text) + " is not a date format");
    }
    return new DatePicture(parts);
  }

  String format(long timestamp) {
    long date = Dates.dateOf(timestamp);
    long time = Dates.timeOf(timestamp);
    long hour = time / Dates.MICROS_PER_HOUR;
    StringBuilder text = new StringBuilder();
    boolean pads = true;
    for (int i = 0; i < parts.size(); i++) {
      String part = parts.get(i);
      String key = keys.get(i);
      pads ^= key.equals("FM");
      text.append(
          switch (key) {
            case "FM" -> "";
            case "X" -> ".";
            case "YYYY" -> padded(Math.abs(Dates.year(date)), 4);
            case "YYY", "YY", "Y" ->
                padded(Math.abs(Dates.year(date)) % (int) Math.pow(10, key.length()), key.length());
            case "IYYY" -> padded(field(DateField.ISO_YEAR, date), 4);
            case "IW" -> padded(field(DateField.WEEK, date), 2);
            case "WW" -> padded((field(DateField.DAY_OF_YEAR, date) + 6) / 7, 2);
            case "W" -> padded((Dates.dayOfMonth(date) + 6) / 7, 1);
            case "Q" -> padded(field(DateField.QUARTER, date), 1);
            case "MM" -> padded(Dates.month(date), 2);
            case "MONTH", "MON" ->
                name(DatePartFunctions.monthName(date), part, key.equals("MON"), pads);
            case "DAY", "DY" -> name(DatePartFunctions.dayName(date), part, key.equals("DY"), pads);
            case "DDD" -> padded(field(DateField.DAY_OF_YEAR, date), 1);
            case "DD" -> padded(Dates.dayOfMonth(date), 2);
            case "D" -> padded(field(DateField.DAY_OF_WEEK, date), 1);
            case "J" -> padded(date + JULIAN_DAY_OF_1970, 1);
            case "HH24" -> padded(hour, 2);
            case "HH12", "HH" -> padded((hour + 11) % 12 + 1, 2);
            case "AM", "PM" -> name(Bytes.of(hour < 12 ? "Am" : "Pm"), part, false, false);
            case "MI" -> padded(time / Dates.MICROS_PER_MINUTE % 60, 2);
            case "SS" -> padded(time / Dates.MICROS_PER_SECOND % 60, 2);
            case "SSSSS" -> padded(time / Dates.MICROS_PER_SECOND, 1);
            default ->
                key.startsWith("FF")
                    ? padded(time % Dates.MICROS_PER_SECOND * 1000, 9)
                        .substring(0, key.length() == 2 ? 9 : key.charAt(2) - '0')
                    : part.replace("\"", "");
          });
    }
    return text.toString();
  }

  private static long field(DateField field, long date) {
    return new DatePart(field, TypeKind.DATE, ZoneOffset.UTC).apply(date);
  }

  private static String padded(long value, int width) {
    String digits = Long.toString(value);
    return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
  }

  /** A name, in the letter case in which the format asks for it. */
  private static String name(Bytes capitalized, String written, boolean shortened, boolean pads) {
    String whole = capitalized.toString();
    String name =
        shortened
            ? whole.substring(0, 3)
            : pads ? whole + " ".repeat(LONGEST_NAME - whole.length()) : whole;
    if (Character.isLowerCase(written.charAt(0))) {
      return name.toLowerCase(Locale.ROOT);
    }
    return Character.isLowerCase(written.charAt(1)) ? name : name.toUpperCase(Locale.ROOT);
  }
}
