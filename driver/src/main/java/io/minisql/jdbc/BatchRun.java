package io.minisql.jdbc;

import io.minisql.jdbc.support.SqlExceptions;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs a batch's statements up to the first that fails, and keeps the counts of those before. */
final class BatchRun {
  /** Runs the statement at a position, and gives its update count. */
  @FunctionalInterface
  interface Step {
    long run(int index) throws SQLException;
  }

  private final long[] counts;
  private final Step step;
  private int done;
  private @Nullable SQLException failure;

  BatchRun(int size, Step step) {
    this.counts = new long[size];
    this.step = step;
  }

  void runAll() {
    try {
      for (; done < counts.length; done++) {
        counts[done] = step.run(done);
      }
    } catch (SQLException thrown) {
      failure = thrown;
    }
  }

  /** Says that the statements that ran were not committed. A failure of theirs is the reason. */
  void loseAll(SQLException commitFailure) {
    done = 0;
    failure = failure == null ? commitFailure : failure;
  }

  /** The counts, or the batch's failure with the counts so far. */
  long[] counts() throws SQLException {
    if (failure != null) {
      throw SqlExceptions.inBatch(failure, Arrays.copyOf(counts, done));
    }
    return counts;
  }
}
