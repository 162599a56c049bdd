/** Grouping: tables that number the groups, and the operator that feeds their accumulators. */
@NullMarked
package io.minisql.exec.aggregate;

import org.jspecify.annotations.NullMarked;
