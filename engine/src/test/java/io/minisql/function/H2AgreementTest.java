package io.minisql.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.MiniSqlException;
import io.minisql.function.FunctionRegistry.Argument;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Functions, operators and casts give H2's text, or fail where H2 fails. */
class H2AgreementTest {
  private static final Path CASES = Path.of("src/test/resources/function/h2-agreement.txt");
  private static final Pattern CHOICE = Pattern.compile("\\{([^}]*)}");

  private final FunctionRegistry registry = new FunctionRegistry();
  private final Map<String, String> namedChoices = new HashMap<>();

  @Test
  void expressionsAgree() throws Exception {
    List<String> differences = new ArrayList<>();
    try (Connection h2 =
            DriverManager.getConnection("jdbc:h2:mem:;TIME ZONE=" + TestExpressions.ZONE);
        Statement statement = h2.createStatement()) {
      List<String> expressions =
          Files.readAllLines(CASES).stream().flatMap(this::expressionsOf).toList();
      assertThat(expressions).hasSizeGreaterThan(1000);
      for (String sql : expressions) {
        String expected = inH2(statement, sql);
        String actual = inMiniSql(sql);
        if (!agree(sql, expected, actual)) {
          differences.add(sql + " is " + actual + ", but in H2 " + expected + "\n");
        }
      }
    }
    assertThat(differences).isEmpty();
  }

  private Stream<String> expressionsOf(String line) {
    if (line.contains(" := ")) {
      namedChoices.put(line.split(" := ")[0], line.split(" := ")[1]);
      return Stream.empty();
    }
    return line.isBlank() || line.startsWith("#") ? Stream.empty() : expand(line);
  }

  private Stream<String> expand(String template) {
    Matcher choice = CHOICE.matcher(template);
    if (!choice.find()) {
      return Stream.of(template);
    }
    return Stream.of(namedChoices.getOrDefault(choice.group(1), choice.group(1)).split("; "))
        .flatMap(
            option ->
                expand(
                    template.substring(0, choice.start())
                        + option
                        + template.substring(choice.end())));
  }

  private boolean agree(String sql, String expected, String actual) {
    if (expected.equals(actual)) {
      return true;
    }
    if (expected.startsWith("error") || actual.startsWith("error")) {
      // H2's private class has no standard counterpart to compare with.
      return expected.startsWith("error 90") && actual.startsWith("error");
    }
    Argument value = TestExpressions.evaluate(registry, sql);
    if (sql.startsWith("CAST")
        && sql.indexOf(" AS ") == sql.lastIndexOf(" AS ")
        && !sql.matches(".* [-+*/%] .*")) {
      return false;
    }
    // H2 spells a result at a scale of its own, and computes in DECFLOAT where minisql has DOUBLE.
    if (!value.type().isNumeric()
        || !expected.matches("-?[\\d.]+(E.*)?")
        || !actual.matches("-?[\\d.]+(E.*)?")) {
      return false;
    }
    BigDecimal wanted = new BigDecimal(expected);
    boolean inexact = value.type().isFloating() || (value.type().isDecimal() && sql.contains("/"));
    double tolerance = inexact ? 1e-9 * Math.max(1, wanted.abs().doubleValue()) : 0;
    return new BigDecimal(actual).subtract(wanted).abs().doubleValue() <= tolerance;
  }

  private String inMiniSql(String sql) {
    try {
      return String.valueOf(TestExpressions.text(registry, sql));
    } catch (MiniSqlException e) {
      return "error " + e.sqlState().substring(0, 2);
    }
  }

  private static String inH2(Statement statement, String sql) {
    try (ResultSet result = statement.executeQuery("SELECT " + sql)) {
      result.next();
      return String.valueOf(result.getString(1));
    } catch (SQLException e) {
      return "error " + e.getSQLState().substring(0, 2);
    }
  }
}
