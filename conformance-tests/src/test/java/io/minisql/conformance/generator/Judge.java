package io.minisql.conformance.generator;

import io.minisql.conformance.Mode;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs a case on minisql in two modes and on H2, and asks DuckDB where that does not settle it. */
final class Judge implements AutoCloseable {
  /** The answer is that of the default mode. */
  record Finding(Verdict verdict, Answer answer) {}

  private final Map<Mode, Engine> modes = new EnumMap<>(Mode.class);
  private final Engine h2 = Engine.h2();
  private final Engine duckDb = Engine.duckDb();

  Judge(List<Rule<LogicalPlan>> extraRules) throws SQLException {
    for (Mode mode : Mode.values()) {
      modes.put(mode, Engine.minisql(mode, extraRules));
    }
  }

  Finding judge(Case example) {
    Answer first = modes.get(Mode.DEFAULT).run(example);
    Answer second = modes.get(example.mode()).run(example);
    return new Finding(verdict(example, first, second), first);
  }

  private Verdict verdict(Case example, Answer first, Answer second) {
    for (Answer ours : List.of(first, second)) {
      if (ours.failed() && !example.query().risks(ours.sqlState())) {
        boolean invalid =
            ours.sqlState().startsWith("42")
                && h2.run(example).failed()
                && duckDb.run(example).failed();
        return invalid ? Verdict.INVALID : Verdict.WRONG_ERROR;
      }
    }
    if (first.failed() || second.failed()) {
      return afterRiskedError(example, first.failed() ? second : first);
    }
    return first.hasRowsOf(second) ? compareRows(example, first) : Verdict.MODES_DIFFER;
  }

  /** If the other mode gave rows, they must still be right. */
  private Verdict afterRiskedError(Case example, Answer other) {
    if (!other.failed()) {
      Verdict verdict = compareRows(example, other);
      return verdict.isFault() ? verdict : Verdict.ONLY_WE_FAIL;
    }
    Answer reference = h2.run(example);
    if (reference.failed() && !isRisked(example, reference)) {
      reference = duckDb.run(example);
    }
    return reference.failed() ? Verdict.BOTH_FAIL : Verdict.ONLY_WE_FAIL;
  }

  private Verdict compareRows(Case example, Answer ours) {
    Answer first = h2.run(example);
    if (ours.hasRowsOf(first)) {
      return Verdict.SAME_AS_H2;
    }
    Answer second = duckDb.run(example);
    if (ours.hasRowsOf(second)) {
      return first.failed() ? Verdict.SAME_AS_DUCKDB : Verdict.H2_OUTVOTED;
    }
    if (!first.failed() || !second.failed()) {
      return Verdict.WRONG_ROWS;
    }
    return isRisked(example, first) ? Verdict.ONLY_REFERENCE_FAILS : Verdict.NO_REFERENCE;
  }

  private static boolean isRisked(Case example, Answer h2Error) {
    return example
        .query()
        .risks(
            switch (h2Error.sqlState()) {
              case "90053" -> Expressions.SECOND_ROW;
              case "22004" -> Expressions.OVERFLOW;
              default -> h2Error.sqlState();
            });
  }

  /** The smallest case that has the same verdict and, for an error, the same SQLSTATE. */
  Case shrink(Case example) {
    Finding original = judge(example);
    if (original.verdict() == Verdict.INVALID) {
      return example;
    }
    return example.shrink(
        smaller -> {
          Finding finding = judge(smaller);
          return finding.verdict() == original.verdict()
              && Objects.equals(finding.answer().sqlState(), original.answer().sqlState());
        });
  }

  /** The case as a script, with each engine's answer. */
  String describe(Case example) {
    return "%s  minisql: %s%n  %s: %s%n  H2: %s%n  DuckDB: %s%n"
        .formatted(
            example.script(),
            modes.get(Mode.DEFAULT).run(example),
            example.mode(),
            modes.get(example.mode()).run(example),
            h2.run(example),
            duckDb.run(example));
  }

  @Override
  public void close() throws SQLException {
    for (Engine engine : modes.values()) {
      engine.close();
    }
    h2.close();
    duckDb.close();
  }
}
