package io.minisql.exec.code;

import org.jspecify.annotations.Nullable;

/** The base of every generated class. It has no state, so all threads share one instance. */
public abstract class Loop {
  protected Loop() {}

  /**
   * Runs over the rows of a selection.
   *
   * @param objects the arrays, accumulators and constants that the code works on
   * @param numbers its numeric constants
   */
  public abstract int run(
      @Nullable Object[] objects, long[] numbers, int @Nullable [] positions, int start, int count);
}
