/**
 * Sorting: each lane makes a sorted run, perhaps of its first rows only, and the runs are merged.
 */
@NullMarked
package io.minisql.exec.sort;

import org.jspecify.annotations.NullMarked;
