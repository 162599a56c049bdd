package io.minisql.conformance.logic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** What an engine made of a record: its values as the corpus spells them, or else its error. */
record LogicOutcome(List<String> values, SQLException error) {
  static LogicOutcome of(LogicRecord record, Statement statement) {
    try {
      if (!statement.execute(record.sql()) || !record.isQuery()) {
        return new LogicOutcome(List.of(), null);
      }
      try (ResultSet rows = statement.getResultSet()) {
        return new LogicOutcome(values(record, rows), null);
      }
    } catch (SQLException e) {
      return new LogicOutcome(List.of(), e);
    }
  }

  private static List<String> values(LogicRecord record, ResultSet result) throws SQLException {
    List<String[]> rows = new ArrayList<>();
    int width = result.getMetaData().getColumnCount();
    while (result.next()) {
      String[] row = new String[width];
      for (int column = 0; column < width; column++) {
        char type = column < record.types().length() ? record.types().charAt(column) : 'T';
        row[column] = spell(result.getObject(column + 1), type);
      }
      rows.add(row);
    }
    if (record.sortMode().equals("rowsort")) {
      rows.sort(Arrays::compare);
    }
    List<String> values = rows.stream().flatMap(Arrays::stream).toList();
    return record.sortMode().equals("valuesort") ? values.stream().sorted().toList() : values;
  }

  private static String spell(Object cell, char type) {
    Object value = cell instanceof Boolean truth ? Integer.valueOf(truth ? 1 : 0) : cell;
    if (value == null) {
      return "NULL";
    }
    Number number = value instanceof Number given ? given : Integer.valueOf(0);
    return switch (type) {
      case 'I' -> Long.toString(number.longValue());
      case 'R' -> String.format(Locale.ROOT, "%.3f", number.doubleValue());
      default -> value.toString().isEmpty() ? "(empty)" : value.toString();
    };
  }

  boolean passes(LogicRecord record) {
    if (!record.isQuery()) {
      return (error == null) == record.header().get(1).equals("ok");
    }
    return error == null
        && (values.equals(record.expected()) || List.of(hashLine()).equals(record.expected()));
  }

  /** Whether both have the same values, or both are errors. */
  boolean agreesWith(LogicOutcome other) {
    return (error == null) == (other.error == null) && values.equals(other.values);
  }

  private String hashLine() {
    try {
      MessageDigest digest = MessageDigest.getInstance("MD5");
      values.forEach(value -> digest.update((value + "\n").getBytes(UTF_8)));
      return values.size() + " values hashing to " + HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return error != null
        ? error.getMessage().lines().findFirst().orElse("")
        : values.stream().limit(12).toList().toString();
  }
}
