package io.minisql.conformance.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Spells JDBC values as Spark's golden files do. */
final class SparkSpelling {
  private static final Pattern FRACTION =
      Pattern.compile("(?<![\\w.:])\\d+\\.\\d+(E-?\\d{1,3})?(?![\\w.])");
  private static final MathContext DIGITS = new MathContext(10);

  private SparkSpelling() {}

  /** A line for each row, with tabs between its values. */
  static String of(ResultSet rows) throws SQLException {
    List<String> lines = new ArrayList<>();
    while (rows.next()) {
      List<String> cells = new ArrayList<>();
      for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
        cells.add(spell(read(rows, column), false));
      }
      lines.add(String.join("\t", cells));
    }
    return String.join("\n", lines).stripTrailing();
  }

  /**
   * The lines in sorted order, with fractions rounded to 10 digits. Structs lose their field names,
   * which JDBC's values do not have.
   */
  static List<String> comparable(String output, String schema) {
    String values =
        schema.lastIndexOf("struct<") > 0 ? output.replaceAll("\"[^\"]*\":", "") : output;
    return FRACTION
        .matcher(values)
        .replaceAll(
            number -> new BigDecimal(number.group(), DIGITS).stripTrailingZeros().toPlainString())
        .lines()
        .map(String::stripTrailing)
        .filter(line -> !line.isEmpty())
        .sorted()
        .toList();
  }

  private static Object read(ResultSet rows, int column) throws SQLException {
    return switch (rows.getMetaData().getColumnType(column)) {
      case Types.DATE -> rows.getObject(column, LocalDate.class);
      case Types.TIME -> rows.getObject(column, LocalTime.class);
      case Types.TIMESTAMP -> rows.getObject(column, LocalDateTime.class);
      default -> rows.getObject(column);
    };
  }

  private static String spell(Object value, boolean nested) throws SQLException {
    if (value == null) {
      return nested ? "null" : "NULL";
    } else if (value instanceof String text) {
      return nested ? '"' + text + '"' : text;
    } else if (value instanceof Array array) {
      return "[" + members((Object[]) array.getArray()) + "]";
    } else if (value instanceof Object[] elements) {
      return "[" + members(elements) + "]";
    } else if (value instanceof Struct struct) {
      return "{" + members(struct.getAttributes()) + "}";
    } else if (value instanceof Map<?, ?> map) {
      List<String> entries = new ArrayList<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.add(spell(entry.getKey(), true) + ":" + spell(entry.getValue(), true));
      }
      return entries.stream().sorted().collect(joining(",", "{", "}"));
    }
    return scalar(value);
  }

  private static String members(Object[] values) throws SQLException {
    List<String> members = new ArrayList<>();
    for (Object value : values) {
      members.add(spell(value, true));
    }
    return String.join(",", members);
  }

  private static String scalar(Object value) {
    if (value instanceof byte[] bytes) {
      return new String(bytes, UTF_8);
    } else if (value instanceof BigDecimal number) {
      return number.toPlainString();
    } else if (value instanceof Timestamp timestamp) {
      return scalar(timestamp.toLocalDateTime());
    } else if (value instanceof Time time) {
      return scalar(time.toLocalTime());
    } else if (value instanceof OffsetDateTime instant) {
      return scalar(instant.toLocalDateTime());
    } else if (value instanceof LocalDateTime timestamp) {
      return timestamp.toLocalDate() + " " + scalar(timestamp.toLocalTime());
    } else if (value instanceof LocalTime time) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    } else if (value instanceof Period period) {
      long months = Math.abs(period.toTotalMonths());
      return (period.toTotalMonths() < 0 ? "-" : "") + months / 12 + "-" + months % 12;
    } else if (value instanceof Duration duration) {
      Duration size = duration.abs();
      return String.format(
          Locale.ROOT,
          "%s%d %02d:%02d:%02d.%09d",
          duration.isNegative() ? "-" : "",
          size.toDays(),
          size.toHoursPart(),
          size.toMinutesPart(),
          size.toSecondsPart(),
          size.toNanosPart());
    }
    return value.toString();
  }
}
