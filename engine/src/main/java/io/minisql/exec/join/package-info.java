/**
 * Joins. One side, the build side, is held in memory; the other probes it a batch at a time. A
 * {@code Matcher} proposes pairs, and one operator turns them into the rows of every join type.
 */
@NullMarked
package io.minisql.exec.join;

import org.jspecify.annotations.NullMarked;
