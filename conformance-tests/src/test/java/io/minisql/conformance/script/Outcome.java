package io.minisql.conformance.script;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.answer.Values;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a statement did, as the lines that a script would expect. */
sealed interface Outcome {
  List<String> lines();

  default boolean matches(List<String> expected) {
    return lines().equals(expected);
  }

  static Outcome of(Connection connection, Block block, ScratchFolder folder) {
    try (Statement statement = connection.createStatement()) {
      if (!statement.execute(folder.expand(block.sql()))) {
        return new Update(statement.getUpdateCount(), !block.expected().isEmpty());
      }
      ResultSet result = statement.getResultSet();
      return block.isExplain() ? Plan.read(result, folder) : Rows.read(result, block, folder);
    } catch (SQLException e) {
      return new Failure(e, folder.abbreviate(String.valueOf(e.getMessage())));
    }
  }

  /** A blank line would end the expectation, so it is written as a dot. */
  private static List<String> linesOf(String text) {
    return text.lines().map(line -> line.isBlank() ? "." : line.stripTrailing()).toList();
  }

  /** Most scripts do not care about counts, so one is checked only where it is written. */
  record Update(int count, boolean checked) implements Outcome {
    @Override
    public List<String> lines() {
      return checked ? List.of("updated " + count) : List.of();
    }
  }

  record Failure(SQLException cause, String message) implements Outcome {
    @Override
    public List<String> lines() {
      return linesOf(prefix() + message);
    }

    boolean matchesState(List<String> expected) {
      return !expected.isEmpty() && expected.get(0).startsWith(prefix());
    }

    private String prefix() {
      return "error " + cause.getSQLState() + ": ";
    }
  }

  record Plan(List<String> lines) implements Outcome {
    private static final Pattern COLUMN_ID = Pattern.compile("#\\d+");

    static Plan read(ResultSet result, ScratchFolder folder) throws SQLException {
      StringBuilder text = new StringBuilder();
      while (result.next()) {
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          text.append(String.valueOf(result.getString(column)).stripTrailing()).append('\n');
        }
      }
      // Ids depend on what ran before, so they are numbered in order of appearance.
      Map<String, String> ids = new HashMap<>();
      String renumbered =
          COLUMN_ID
              .matcher(text)
              .replaceAll(id -> ids.computeIfAbsent(id.group(), key -> "#" + (ids.size() + 1)));
      return new Plan(linesOf(folder.abbreviate(renumbered)));
    }
  }

  /**
   * A query's result.
   *
   * @param approximate the columns, counting from 0, whose last digits depend on the order of sums
   */
  record Rows(List<String> header, List<String> rows, boolean ordered, Set<Integer> approximate)
      implements Outcome {
    private static final String SEPARATOR = " | ";
    private static final Set<Integer> APPROXIMATE = Set.of(Types.DOUBLE, Types.FLOAT, Types.REAL);

    static Rows read(ResultSet result, Block block, ScratchFolder folder) throws SQLException {
      ResultSetMetaData metadata = result.getMetaData();
      List<String> columns = new ArrayList<>();
      Set<Integer> approximate = new HashSet<>();
      for (int column = 1; column <= metadata.getColumnCount(); column++) {
        columns.add(describe(metadata, column));
        if (APPROXIMATE.contains(metadata.getColumnType(column))) {
          approximate.add(column - 1);
        }
      }
      List<String> rows = new ArrayList<>();
      while (result.next()) {
        List<String> cells = new ArrayList<>();
        for (int column = 1; column <= columns.size(); column++) {
          String value = result.getString(column);
          cells.add(value == null ? "NULL" : escape(folder.abbreviate(value)));
        }
        rows.add(String.join(SEPARATOR, cells));
      }
      if (!block.ordered()) {
        rows.sort(null);
      }
      return new Rows(
          block.has("columns") ? List.of(String.join(SEPARATOR, columns)) : List.of(),
          rows.isEmpty() ? List.of("(no rows)") : rows,
          block.ordered(),
          approximate);
    }

    @Override
    public List<String> lines() {
      return Stream.concat(header.stream(), rows.stream()).toList();
    }

    @Override
    public boolean matches(List<String> expected) {
      if (expected.size() != header.size() + rows.size()
          || !expected.subList(0, header.size()).equals(header)) {
        return false;
      }
      List<String> wanted = expected.subList(header.size(), expected.size());
      return ordered
          ? IntStream.range(0, rows.size()).allMatch(i -> sameRow(wanted.get(i), rows.get(i)))
          : Answer.differenceInAnyOrder(wanted, rows, this::sameRow).isEmpty();
    }

    private boolean sameRow(String expected, String actual) {
      String[] wanted = expected.split(Pattern.quote(SEPARATOR), -1);
      String[] cells = actual.split(Pattern.quote(SEPARATOR), -1);
      return wanted.length == cells.length
          && IntStream.range(0, cells.length)
              .allMatch(
                  i ->
                      wanted[i].equals(cells[i])
                          || approximate.contains(i) && differInLastDigits(wanted[i], cells[i]));
    }

    /** Two spellings of one number do not count, so that a change in formatting is noticed. */
    private static boolean differInLastDigits(String expected, String actual) {
      try {
        double wanted = Double.parseDouble(expected);
        double value = Double.parseDouble(actual);
        return wanted != value && Values.close(wanted, value);
      } catch (NumberFormatException e) {
        return false;
      }
    }

    private static String describe(ResultSetMetaData metadata, int column) throws SQLException {
      String description =
          metadata.getColumnLabel(column) + " " + metadata.getColumnTypeName(column);
      int type = metadata.getColumnType(column);
      return (type == Types.DECIMAL || type == Types.NUMERIC) && !description.endsWith(")")
          ? description
              + "("
              + metadata.getPrecision(column)
              + ","
              + metadata.getScale(column)
              + ")"
          : description;
    }

    private static String escape(String value) {
      StringBuilder escaped = new StringBuilder();
      for (char c : value.toCharArray()) {
        switch (c) {
          case '\\', '|' -> escaped.append('\\').append(c);
          case '\n' -> escaped.append("\\n");
          case '\t' -> escaped.append("\\t");
          default -> escaped.append(Character.isISOControl(c) ? "\\x%02x".formatted((int) c) : c);
        }
      }
      boolean ambiguous =
          Set.of("", "NULL", "(no rows)").contains(value)
              || value.startsWith("'")
              || !value.equals(value.strip());
      return ambiguous ? "'" + escaped + "'" : escaped.toString();
    }
  }
}
