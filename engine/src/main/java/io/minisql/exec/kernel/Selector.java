package io.minisql.exec.kernel;

import io.minisql.vector.Selection;

/** One step of a {@link RowFilter}. */
@FunctionalInterface
public interface Selector {
  /**
   * Writes the positions of the rows that pass to {@code passed}, and gives their number. That
   * array may be the selection's own, and is at least as long. If all rows pass, it need not be
   * written.
   */
  int select(Columns columns, Selection rows, int[] passed);
}
