package io.minisql;

import io.minisql.plan.BatchStream;
import io.minisql.type.Schema;

/** How one run of a statement gets its plan and its rows. */
interface StatementRun {
  /** The result's columns. Nothing is changed by asking. */
  Schema schema();

  boolean isStreaming();

  /** Starts a query, or carries a command out. */
  BatchStream start();
}
