package io.minisql.conformance.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.conformance.function.CaseFile.Case;
import io.minisql.function.FunctionDoc;
import io.minisql.function.FunctionRegistry;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions, casts and operators give H2's answers, or DuckDB's where H2 lacks them. */
class FunctionConformanceTest {
  private static final String ZONE = "Europe/Berlin";
  private static final Map<String, Locale> LOCALE_BY_CODEGEN =
      Map.of("on", Locale.GERMANY, "off", Locale.forLanguageTag("tr-TR"));

  private final Locale original = Locale.getDefault();

  @AfterEach
  void restoreLocale() {
    Locale.setDefault(original);
  }

  @ParameterizedTest
  @ValueSource(strings = {"types", "numbers", "strings", "dates", "collections", "aggregates"})
  void agreesWithH2(String name) throws Exception {
    compare(new CaseFile(name + ".txt"), "jdbc:h2:mem:;TIME ZONE=" + ZONE);
  }

  @Test
  void agreesWithDuckDb() throws Exception {
    compare(new CaseFile("beyond-h2.txt"), "jdbc:duckdb:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void examplesInTheReferenceAreTrue(String codegen) throws Exception {
    Locale.setDefault(LOCALE_BY_CODEGEN.get(codegen));
    List<String> untrue = new ArrayList<>();
    // Without rules, nothing is folded before the generated code sees it.
    try (Connection connection = DriverManager.getConnection(url(codegen) + "&disabled_rules=*");
        Statement statement = connection.createStatement()) {
      for (FunctionDoc doc : new FunctionRegistry().docs()) {
        if (doc.example().isEmpty()) {
          continue;
        }
        try (ResultSet row =
            statement.executeQuery(
                "SELECT " + doc.example() + " FROM (VALUES 1, 3, 5, NULL) AS t (x)")) {
          if (!row.next() || !row.getBoolean(1)) {
            untrue.add(doc.example() + "\n");
          }
        } catch (SQLException e) {
          untrue.add(doc.example() + ": " + e.getMessage() + "\n");
        }
      }
    }
    assertThat(untrue).isEmpty();
  }

  private static void compare(CaseFile file, String oracleUrl) throws SQLException {
    Locale.setDefault(Locale.US);
    List<Map<String, Cell>> expected = new ArrayList<>();
    try (Engine oracle = new Engine(oracleUrl, file)) {
      for (Case one : file.cases) {
        expected.add(oracle.answer(one));
      }
    }
    assertThat(expected).isNotEmpty();
    for (String codegen : List.of("on", "off")) {
      Locale.setDefault(LOCALE_BY_CODEGEN.get(codegen));
      List<String> disagreements = new ArrayList<>();
      try (Engine engine = new Engine(url(codegen), file)) {
        for (int i = 0; i < expected.size(); i++) {
          disagreement(file.cases.get(i), expected.get(i), engine.answer(file.cases.get(i)))
              .ifPresent(disagreements::add);
        }
      }
      assertThat(String.join("\n", disagreements)).as("with codegen " + codegen).isEmpty();
    }
  }

  private static Optional<String> disagreement(
      Case one, Map<String, Cell> expected, Map<String, Cell> actual) {
    // A slip in the case itself would fail in both engines, and so check nothing.
    if (expected.values().stream().allMatch(Cell::isError)
        != one.written().endsWith("/* fails */")) {
      return Optional.of(
          one.written() + " gives the other engine " + expected.values().iterator().next());
    }
    boolean divides = one.ours().matches(".*(/|avg).*");
    List<String> wrong =
        expected.keySet().stream()
            .filter(
                place ->
                    !actual.containsKey(place)
                        || !actual.get(place).agreesWith(expected.get(place), divides))
            .map(
                place ->
                    " at " + place + " is " + actual.get(place) + ", not " + expected.get(place))
            .toList();
    return wrong.isEmpty() && actual.size() == expected.size()
        ? Optional.empty()
        : Optional.of(
            one.written()
                + " has "
                + wrong.size()
                + " wrong of "
                + actual.size()
                + ":"
                + String.join(";", wrong.subList(0, Math.min(3, wrong.size()))));
  }

  private static String url(String codegen) {
    return "jdbc:minisql:?time_zone=" + ZONE + "&codegen=" + codegen;
  }
}
