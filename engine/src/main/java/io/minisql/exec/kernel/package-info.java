/**
 * Evaluates bound expressions over batches: to filter, to project and to feed accumulators. Small
 * inputs are interpreted. For the rest a loop is generated from what the vectors are really like,
 * with the null and overflow checks left out that their bounds prove idle. An instance belongs to
 * one lane.
 */
@NullMarked
package io.minisql.exec.kernel;

import org.jspecify.annotations.NullMarked;
