/** Rules that move filters, limits and the choice of columns toward the scans. */
@NullMarked
package io.minisql.optimizer.pushdown;

import org.jspecify.annotations.NullMarked;
