package io.minisql.conformance.spark;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs golden files, and counts how each statement's outcome compares with Spark's. */
final class GoldenTally {
  enum Verdict {
    SAME_ANSWER,
    BOTH_REFUSE,
    WE_REFUSE,
    DIFFERENT_ANSWER,
    ONLY_SPARK_REFUSES,
    INTERNAL_ERROR
  }

  private static final int TIMEOUT_SECONDS = 5;
  private static final Duration HANG = Duration.ofSeconds(6 * TIMEOUT_SECONDS);
  private static final int MAX_ROWS = 100_000;
  private static final Pattern TARGET =
      Pattern.compile(
          "(?is)(?:INSERT\\s+\\w+(?:\\s+TABLE)?|(?:CREATE|ALTER|DROP)\\s[\\w\\s]*?(?:TABLE|VIEW)"
              + "(?:\\s+IF(?:\\s+NOT)?\\s+EXISTS)?)\\s+(?:\\w+\\.)*(\\w+)");

  final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
  final Map<String, Integer> refusals = new TreeMap<>();
  final List<String> internalErrors = new ArrayList<>();

  /** A line for each miss: verdict, file, statement, Spark's outcome and ours. */
  final List<String> misses = new ArrayList<>();

  private final Properties settings = new Properties();

  /** Tables and views of the current file that Spark changed and we did not. */
  private final Set<String> outOfStep = new HashSet<>();

  GoldenTally(Path folder) {
    settings.setProperty("allowed_paths", folder.toString());
    settings.setProperty("time_zone", "America/Los_Angeles");
    settings.setProperty("memory_limit", "256MB");
  }

  void run(String file) throws IOException, SQLException {
    List<GoldenQuery> queries = GoldenFiles.read(file);
    outOfStep.clear();
    try (Connection connection = DriverManager.getConnection("jdbc:minisql:", settings)) {
      GoldenFiles.createTables(connection, queries);
      Set<String> legacySettings = new HashSet<>();
      for (GoldenQuery query : queries) {
        query.track(legacySettings);
        if (!query.isAboutSpark() && legacySettings.isEmpty()) {
          assertTimeoutPreemptively(
              HANG, () -> check(connection, file, query), () -> file + " hangs: " + query.sql());
        }
      }
    }
  }

  int count(Verdict verdict) {
    return counts.getOrDefault(verdict, 0);
  }

  int statements() {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  double passRate() {
    return (double) (count(Verdict.SAME_ANSWER) + count(Verdict.BOTH_REFUSE)) / statements();
  }

  private void check(Connection connection, String file, GoldenQuery query) {
    String ours;
    Verdict verdict;
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(TIMEOUT_SECONDS);
      statement.setMaxRows(MAX_ROWS);
      boolean hasRows = statement.execute(query.withSingleQuotes());
      ours = hasRows ? SparkSpelling.of(statement.getResultSet()) : "";
      verdict = judgeAnswer(query, ours);
    } catch (SQLException e) {
      ours = e.getSQLState() + " " + e.getMessage();
      verdict = judgeRefusal(query, e.getSQLState());
    } catch (RuntimeException e) {
      ours = e.toString();
      verdict = Verdict.INTERNAL_ERROR;
    }
    counts.merge(verdict, 1, Integer::sum);
    if (verdict == Verdict.INTERNAL_ERROR) {
      internalErrors.add(file + ": " + query.sql() + ": " + ours);
    }
    if (verdict != Verdict.SAME_ANSWER && verdict != Verdict.BOTH_REFUSE) {
      String name = readsOutOfStep(query) ? file + " (out of step)" : file;
      misses.add(
          String.join(
              "\t", verdict.name(), name, line(query.sql()), line(query.output()), line(ours)));
      Matcher target = TARGET.matcher(query.sql());
      if (verdict == Verdict.WE_REFUSE && target.find()) {
        outOfStep.add(target.group(1).toLowerCase(Locale.ROOT));
      }
    }
  }

  private Verdict judgeAnswer(GoldenQuery query, String ours) {
    if (query.fails()) {
      return Verdict.ONLY_SPARK_REFUSES;
    }
    if (query.echoesSetting()
        || SparkSpelling.comparable(ours, query.schema())
            .equals(SparkSpelling.comparable(query.output(), query.schema()))) {
      return Verdict.SAME_ANSWER;
    }
    return readsOutOfStep(query) ? refuse("an earlier refusal") : Verdict.DIFFERENT_ANSWER;
  }

  private Verdict judgeRefusal(GoldenQuery query, String state) {
    if (state.equals("XX000")) {
      return Verdict.INTERNAL_ERROR;
    }
    if (query.fails()) {
      return Verdict.BOTH_REFUSE;
    }
    return refuse(readsOutOfStep(query) ? "an earlier refusal" : state);
  }

  private Verdict refuse(String cause) {
    refusals.merge(cause, 1, Integer::sum);
    return Verdict.WE_REFUSE;
  }

  private boolean readsOutOfStep(GoldenQuery query) {
    return Arrays.stream(query.sql().toLowerCase(Locale.ROOT).split("\\W+"))
        .anyMatch(outOfStep::contains);
  }

  private static String line(String text) {
    return text.replace("\t", " | ").replaceAll("\\s*\n\\s*", " ~ ");
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d statements, %.1f%% pass: %s. Refusals: %s",
        statements(),
        100 * passRate(),
        counts,
        refusals);
  }
}
