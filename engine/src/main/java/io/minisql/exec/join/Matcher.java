package io.minisql.exec.join;

import io.minisql.vector.Batch;

/** Proposes pairs of a probe batch's rows with build rows, in the probe rows' order. */
interface Matcher {
  /** Starts on the next batch, given as its keys. */
  void start(Batch probeKeys);

  /** Writes as many further pairs as the arrays hold, and gives their number. */
  int fill(int[] probeIndexes, int[] buildRows);

  boolean finished();
}
