/**
 * Window functions. Rows are numbered by partition with a hash table and sorted within partitions
 * only. Each function is computed as a vector in that order, and then put back in the input's
 * order, so the other columns never move.
 */
@NullMarked
package io.minisql.exec.window;

import org.jspecify.annotations.NullMarked;
