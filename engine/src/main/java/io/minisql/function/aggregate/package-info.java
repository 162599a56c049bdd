/** The built-in aggregates, and the accumulators that keep their state in flat arrays. */
@NullMarked
package io.minisql.function.aggregate;

import org.jspecify.annotations.NullMarked;
