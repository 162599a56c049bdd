package io.minisql.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each rule has a file of cases, with blank lines between them. A case is a line of SQL after
 * "fires:" or "stays:", which says whether the rule changes the plan, and then the optimized plan.
 * With {@code -Drewrite} the plans are written instead of compared.
 */
class RulesTest {
  private static final Path CASES = Path.of("src/test/resources/optimizer");
  private static final String FIRES = "fires: ";
  private static final String STAYS = "stays: ";

  private final Shop shop = new Shop();

  static List<String> rules() {
    return Optimizer.ruleNames();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void givesTheRecordedPlans(String rule) throws IOException {
    Path file = CASES.resolve(rule + ".txt");
    String recorded = Files.readString(file);
    assertThat(recorded).contains(FIRES, STAYS);
    StringJoiner actual = new StringJoiner("\n");
    for (String line : cases(rule)) {
      String sql = line.substring(FIRES.length());
      assertThat(fires(rule, sql, "")).as(line).isEqualTo(line.startsWith(FIRES));
      actual.add(line + "\n" + Shop.text(shop.optimized(sql)));
    }
    if (System.getProperty("rewrite") != null) {
      Files.writeString(file, actual.toString());
    } else {
      assertThat(actual.toString()).isEqualToNormalizingNewlines(recorded);
    }
  }

  @ParameterizedTest
  @MethodSource("rules")
  void canBeDisabledUnlessRequired(String rule) throws IOException {
    List<String> required =
        List.of(
            "EliminateSubQueries",
            "RewriteSubqueries",
            "ExtractCommonConjuncts",
            "PushPredicateThroughJoin",
            "ReorderJoins");
    String sql = cases(rule).get(0).substring(FIRES.length());
    assertThat(fires(rule, sql, rule)).isEqualTo(required.contains(rule));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void isDocumented(String rule) throws IOException {
    assertThat(Files.readString(Path.of("../docs/optimizer.md"))).contains("| `" + rule + "`");
  }

  private static List<String> cases(String rule) throws IOException {
    return Files.readAllLines(CASES.resolve(rule + ".txt")).stream()
        .filter(line -> line.startsWith(FIRES) || line.startsWith(STAYS))
        .toList();
  }

  private boolean fires(String rule, String sql, String disabledRules) {
    Set<String> fired = new HashSet<>();
    shop.optimizer(disabledRules)
        .execute(shop.analyzed(sql), (changer, before, after) -> fired.add(changer.name()));
    return fired.contains(rule);
  }
}
