package io.minisql.exec.aggregate;

import io.minisql.vector.Batch;

/** A way to find a key's group among some {@link GroupKeys}. */
interface GroupIndex {
  /**
   * Finds or adds each row's group. Gives false, having added none, if it cannot take these keys.
   */
  boolean assign(Batch batch, int[] groups);

  /** Returns its memory. */
  default void release() {}
}
