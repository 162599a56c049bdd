package io.minisql.exec.aggregate;

/**
 * Decides when a partial aggregate hands on its groups, and when grouping merges so few rows that
 * it is cheaper to hand on the rows themselves.
 */
final class PartialPolicy {
  /** A table up to this size stays in the processor's cache. Its yield is judged there. */
  private static final int TRIAL_GROUPS = 1 << 15;

  /** The size at which groups are always handed on, which bounds a lane's memory. */
  private static final int MAX_GROUPS = 1 << 19;

  private static final int MIN_RUNS = 64;
  private static final double POOR_GROUPS_PER_ROW = 0.7;

  /** The exchange holds every row that passes, so only so much of the memory limit may go on it. */
  private static final int LIMIT_BYTES_PER_PASSED_ROW = 1024;

  private final long passedRowsAtATime;
  private long rowsToPass;
  private long rowsInTable;
  private boolean onTrial = true;

  PartialPolicy(long memoryLimit) {
    passedRowsAtATime = memoryLimit / LIMIT_BYTES_PER_PASSED_ROW;
  }

  /** Counts a batch, and gives whether each of its rows is to be a group of its own. */
  boolean passes(int rowCount) {
    boolean passes = rowsToPass > 0;
    rowsToPass -= passes ? rowCount : 0;
    rowsInTable += passes ? 0 : rowCount;
    return passes;
  }

  boolean shouldFlush(GroupTable table, boolean morselEnded) {
    boolean flush;
    if (table.seesRuns()) {
      // Runs are cut with the morsels, so that an exchange can put them back in order.
      flush = table.size() >= (morselEnded ? MIN_RUNS : TRIAL_GROUPS);
    } else if (table.size() < (onTrial ? TRIAL_GROUPS : MAX_GROUPS)) {
      flush = false;
    } else {
      boolean poor = !table.isArray() && table.size() > rowsInTable * POOR_GROUPS_PER_ROW;
      rowsToPass = poor ? passedRowsAtATime : 0;
      flush = poor || !onTrial;
      onTrial = false;
    }
    rowsInTable = flush ? 0 : rowsInTable;
    return flush;
  }
}
