package io.minisql.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Queries of kinds that other engines have answered wrongly, in every mode. Each case's tables
 * become views over VALUES, so the cases that write, index or use files are left out, as are
 * windows and grouping sets.
 */
class PeerFaultsTest {
  private static final Path CASES = Path.of("../../shared/peer-faults.jsonl");
  private static final String EXPRESSIBLE =
      """
      SELECT id, array_to_string(setup, ';'), query, error,
             array_to_string([array_to_string([coalesce(cell, 'NULL') FOR cell IN row], '|') FOR row IN expect], ';')
      FROM read_json(?)
      WHERE NOT regexp_matches(query, ' OVER |GROUPING SETS|ROLLUP|read_')
        AND regexp_full_match(array_to_string(setup, ';') || ';', '(CREATE TABLE [^;]*;INSERT [^;]*;)+')
      """;
  private static final Pattern TABLE =
      Pattern.compile("CREATE TABLE (\\w+) \\(([^;]*)\\);INSERT INTO \\w+ ([^;]*)");

  private record Case(String setup, String query, String errorClass, String rows) {}

  @TestFactory
  List<DynamicTest> cases() throws SQLException {
    assumeTrue(Files.exists(CASES), "The cases are kept outside the repository");
    List<DynamicTest> tests = new ArrayList<>();
    try (Connection reader = DriverManager.getConnection("jdbc:duckdb:");
        PreparedStatement select = reader.prepareStatement(EXPRESSIBLE)) {
      select.setString(1, CASES.toString());
      ResultSet found = select.executeQuery();
      while (found.next()) {
        Case fault =
            new Case(
                found.getString(2), found.getString(3), found.getString(4), found.getString(5));
        for (Mode mode : Mode.values()) {
          tests.add(dynamicTest(found.getString(1) + " [" + mode + "]", () -> check(fault, mode)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void check(Case fault, Mode mode) throws SQLException {
    try (Connection connection = mode.connect();
        Statement statement = connection.createStatement()) {
      for (Matcher table = TABLE.matcher(fault.setup()); table.find(); ) {
        statement.execute(view(table.group(1), table.group(2), table.group(3)));
      }
      if (fault.errorClass() == null) {
        assertThat(rows(statement, fault.query()))
            .as("%s [%s]", fault.query(), mode)
            .isEqualTo(fault.rows());
      } else {
        assertThatThrownBy(() -> rows(statement, fault.query()))
            .isInstanceOfSatisfying(
                SQLException.class,
                e -> assertThat(e.getSQLState()).startsWith(fault.errorClass()));
      }
    }
  }

  private static String view(String name, String columns, String values) {
    StringJoiner items = new StringJoiner(", ");
    int position = 0;
    for (String column : columns.replaceAll(" NOT NULL| PRIMARY KEY", "").split(", ", -1)) {
      String[] nameAndType = column.split(" ", 2);
      items.add("CAST(C" + ++position + " AS " + nameAndType[1] + ") AS " + nameAndType[0]);
    }
    return "CREATE VIEW " + name + " AS SELECT " + items + " FROM (" + values + ")";
  }

  private static String rows(Statement statement, String query) throws SQLException {
    StringJoiner rows = new StringJoiner(";");
    try (ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        StringJoiner cells = new StringJoiner("|");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          String cell = result.getString(column);
          cells.add(cell == null ? "NULL" : cell);
        }
        rows.add(cells.toString());
      }
    }
    return rows.toString();
  }
}
