/** Finds work that a plan repeats, and decides whether doing it once is cheaper. */
@NullMarked
package io.minisql.optimizer.sharing;

import org.jspecify.annotations.NullMarked;
