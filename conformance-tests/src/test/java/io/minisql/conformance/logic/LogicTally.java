package io.minisql.conformance.logic;

import io.minisql.conformance.Difference;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs sqllogictest files and counts their queries. H2 gives a second opinion on each miss. */
final class LogicTally {
  /** A mean is the corpus's only source of a result that is not an integer. */
  private static final Pattern CONSTANT_CASE_OVER_A_MEAN =
      Pattern.compile("(?!.* FROM ).*/.* CASE (?!WHEN).* AVG .*");

  final List<String> listedMisses = new ArrayList<>();
  int queries;
  int passed;
  int missesSharedWithH2;
  final List<String> otherMisses = new ArrayList<>();

  void run(String file) throws IOException, SQLException {
    try (Connection ours = DriverManager.getConnection("jdbc:minisql:");
        Connection h2 = DriverManager.getConnection("jdbc:h2:mem:");
        Statement statement = ours.createStatement();
        Statement reference = h2.createStatement()) {
      // H2 catches up with the statements only when it is asked something.
      List<LogicRecord> notYetInH2 = new ArrayList<>();
      for (LogicRecord record : LogicCorpus.read(file)) {
        LogicOutcome outcome = LogicOutcome.of(record, statement);
        queries += record.isQuery() ? 1 : 0;
        if (!outcome.passes(record)) {
          notYetInH2.forEach(earlier -> LogicOutcome.of(earlier, reference));
          notYetInH2.clear();
          countMiss(file, record, outcome, LogicOutcome.of(record, reference));
        } else if (record.isQuery()) {
          passed++;
        } else {
          notYetInH2.add(record);
        }
      }
    }
  }

  private void countMiss(String file, LogicRecord record, LogicOutcome outcome, LogicOutcome h2) {
    if (outcome.agreesWith(h2)) {
      missesSharedWithH2 += record.isQuery() ? 1 : 0;
    } else if (outcome.error() == null
        && CONSTANT_CASE_OVER_A_MEAN.matcher(record.sql()).matches()) {
      listedMisses.add(Difference.named("constant-case-type").id());
    } else {
      otherMisses.add(
          String.join(
              "\n  ",
              file + ": " + record.sql(),
              "minisql: " + outcome,
              "H2: " + h2,
              "expected: " + record.expected().stream().limit(12).toList()));
    }
  }

  @Override
  public String toString() {
    return "%d of %d queries pass; %d misses are H2's too, %s are listed differences, and %d are neither"
        .formatted(passed, queries, missesSharedWithH2, listedMisses, otherMisses.size());
  }
}
