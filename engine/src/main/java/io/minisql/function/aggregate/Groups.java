package io.minisql.function.aggregate;

import org.jspecify.annotations.Nullable;

/** What accumulators do alike with their arrays of one slot for each group. */
final class Groups {
  private Groups() {}

  static int grown(int capacity, int groupCount) {
    return Math.max(groupCount, (int) Math.min(Integer.MAX_VALUE - 16, 2L * capacity));
  }

  /** Turns marks of the groups that have a value into a vector's NULL marks, in place. */
  static boolean @Nullable [] nulls(boolean[] seen, int groupCount) {
    boolean any = false;
    for (int group = 0; group < groupCount; group++) {
      seen[group] = !seen[group];
      any |= seen[group];
    }
    return any ? seen : null;
  }
}
