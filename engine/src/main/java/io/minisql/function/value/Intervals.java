package io.minisql.function.value;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import io.minisql.type.IntervalUnit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An interval type's fields: its text, and its conversions from and to numbers. */
public record Intervals(DataType type) {
  private static final Pattern LITERAL =
      Pattern.compile("INTERVAL *([+-]?) *'([^']*)' *(\\w+)(?: +TO +(\\w+))?");
  private static final Pattern LEADING = Pattern.compile("([+-]?)(\\d{1,18})");
  private static final Pattern FOLLOWING = Pattern.compile("(.)(\\d{1,2})");
  private static final Pattern FRACTION = Pattern.compile("\\.\\d{0,9}");

  /** Reads the type's fields, or a whole literal such as {@code INTERVAL '3' DAY}. */
  public long fromText(String text) {
    Matcher literal = LITERAL.matcher(text.trim().toUpperCase(Locale.ROOT));
    if (!literal.matches()) {
      return fields(text.trim());
    }
    DataType written;
    try {
      IntervalUnit first = IntervalUnit.valueOf(literal.group(3));
      written =
          DataType.interval(
              first, literal.group(4) == null ? first : IntervalUnit.valueOf(literal.group(4)));
    } catch (IllegalArgumentException | MiniSqlException e) {
      throw unreadable(text);
    }
    if (written.kind() != type.kind()) {
      throw unreadable(text);
    }
    long amount = new Intervals(written).fields(literal.group(2).trim());
    return fit(literal.group(1).equals("-") ? -amount : amount);
  }

  private long fields(String text) {
    Matcher matcher = LEADING.matcher(text);
    if (!matcher.lookingAt()) {
      throw unreadable(text);
    }
    int sign = matcher.group(1).equals("-") ? -1 : 1;
    List<IntervalUnit> units = type.units();
    long amount = Dates.scale(Long.parseLong(matcher.group(2)), units.get(0).size());
    int end = matcher.end();
    for (int i = 1; i < units.size(); i++) {
      IntervalUnit unit = units.get(i);
      if (!matcher.usePattern(FOLLOWING).region(end, text.length()).lookingAt()
          || matcher.group(1).charAt(0) != unit.separator()) {
        throw unreadable(text);
      }
      long part = Long.parseLong(matcher.group(2)) * unit.size();
      if (part >= units.get(i - 1).size()) {
        throw unreadable(text);
      }
      amount = Dates.addMicros(amount, part);
      end = matcher.end();
    }
    String rest = text.substring(end);
    if (!rest.isEmpty()
        && (type.lastUnit() != IntervalUnit.SECOND || !FRACTION.matcher(rest).matches())) {
      throw unreadable(text);
    }
    return sign
        * Dates.addMicros(
            amount, Math.round(Double.parseDouble("0" + rest) * Dates.MICROS_PER_SECOND));
  }

  /** Drops what is less than the last field. */
  public long fit(long amount) {
    return amount - amount % type.lastUnit().resolution();
  }

  /** A number counts the first field, and is rounded if that is the only one. */
  public long fromNumber(BigDecimal count) {
    boolean whole = type.firstUnit() == type.lastUnit() && type.lastUnit() != IntervalUnit.SECOND;
    BigDecimal rounded = whole ? count.setScale(0, RoundingMode.HALF_UP) : count;
    return fit(
        IntegerRange.of(type)
            .fromDecimal(rounded.multiply(BigDecimal.valueOf(type.firstUnit().size()))));
  }

  public long fromInteger(long count) {
    return Dates.scale(count, type.firstUnit().size());
  }

  public long toInteger(long amount) {
    return amount / type.firstUnit().size();
  }

  public BigDecimal toNumber(long amount) {
    return BigDecimal.valueOf(amount)
        .divide(BigDecimal.valueOf(type.firstUnit().size()), 18, RoundingMode.HALF_UP);
  }

  private MiniSqlException unreadable(String text) {
    return SqlError.INVALID_DATETIME.with(Conversions.quoted(text), type);
  }
}
