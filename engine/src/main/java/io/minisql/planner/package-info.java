/** Turns an optimized plan into a physical one, by strategies, and adds the exchanges it needs. */
@NullMarked
package io.minisql.planner;

import org.jspecify.annotations.NullMarked;
