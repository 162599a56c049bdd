package io.minisql.function.scalar;

import io.minisql.function.value.Dates;
import io.minisql.function.value.Utf8;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date pattern in which every field is digits at a fixed place, so that it needs no formatter.
 */
final class DigitLayout {
  static final long NO_MATCH = Long.MIN_VALUE;

  private static final String LETTERS = "yMdHmsS";
  private static final int FRACTION = LETTERS.indexOf('S');
  private static final Pattern PART =
      Pattern.compile("'([^']+)'(?!')|([a-zA-Z])\\2*|[^'\\[\\]{}#]");
  private static final byte LITERAL = -1;

  private final byte[] template;
  // For each byte of the text, the position in LETTERS of the field that it is a digit of.
  private final byte[] fields;
  private final int microsPerFraction;

  private DigitLayout(byte[] template, byte[] fields, int microsPerFraction) {
    this.template = template;
    this.fields = fields;
    this.microsPerFraction = microsPerFraction;
  }

  /** Null for a pattern with names, or with fields of varying width. */
  static @Nullable DigitLayout of(String pattern) {
    StringBuilder template = new StringBuilder();
    byte[] fields = new byte[pattern.length()];
    Arrays.fill(fields, LITERAL);
    int[] widths = new int[LETTERS.length()];
    Matcher part = PART.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = part.end()) {
      if (!part.region(at, pattern.length()).lookingAt()) {
        return null;
      }
      if (part.group(2) != null) {
        int field = LETTERS.indexOf(part.group(2));
        int width = part.group().length();
        if (field < 0
            || widths[field] > 0
            || (field == FRACTION
                ? width > DataType.MAX_FRACTION_DIGITS
                : width != (field == 0 ? 4 : 2))) {
          return null;
        }
        widths[field] = width;
        Arrays.fill(fields, template.length(), template.length() + width, (byte) field);
      }
      template.append(Objects.requireNonNullElse(part.group(1), part.group()));
    }
    Bytes bytes = Bytes.of(template.toString());
    return Utf8.isAscii(bytes)
        ? new DigitLayout(
            bytes.array(),
            fields,
            (int) Math.pow(10, DataType.MAX_FRACTION_DIGITS - widths[FRACTION]))
        : null;
  }

  /** Null for a year that has no four digits. */
  @Nullable Bytes format(long timestamp) {
    long date = Dates.dateOf(timestamp);
    long time = Dates.timeOf(timestamp);
    int seconds = (int) (time / Dates.MICROS_PER_SECOND);
    int[] values = {
      Dates.year(date),
      Dates.month(date),
      Dates.dayOfMonth(date),
      seconds / 3600,
      seconds / 60 % 60,
      seconds % 60,
      (int) (time % Dates.MICROS_PER_SECOND) / microsPerFraction
    };
    if (values[0] < 1 || values[0] > 9999) {
      return null;
    }
    byte[] text = template.clone();
    for (int i = text.length - 1; i >= 0; i--) {
      if (fields[i] != LITERAL) {
        text[i] = (byte) ('0' + values[fields[i]] % 10);
        values[fields[i]] /= 10;
      }
    }
    return Bytes.of(text);
  }

  /** The timestamp, or {@link #NO_MATCH}. */
  long parse(Bytes text) {
    if (text.length() != template.length) {
      return NO_MATCH;
    }
    int[] values = {1970, 1, 1, 0, 0, 0, 0};
    for (int i = 0; i < template.length; i++) {
      int digit = text.at(i) - '0';
      int field = fields[i];
      if (field == LITERAL ? text.at(i) != template[i] : digit < 0 || digit > 9) {
        return NO_MATCH;
      }
      if (field != LITERAL) {
        values[field] = (i > 0 && fields[i - 1] == field ? values[field] * 10 : 0) + digit;
      }
    }
    if (values[0] < 1
        || !Dates.exists(values[0], values[1], values[2])
        || values[3] > 23
        || values[4] > 59
        || values[5] > 59) {
      return NO_MATCH;
    }
    return Dates.startOfDay(Dates.of(values[0], values[1], values[2]))
        + ((values[3] * 60L + values[4]) * 60 + values[5]) * Dates.MICROS_PER_SECOND
        + (long) values[FRACTION] * microsPerFraction;
  }
}
