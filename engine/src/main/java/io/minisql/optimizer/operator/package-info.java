/** Rules that merge, replace or remove the nodes of a plan. */
@NullMarked
package io.minisql.optimizer.operator;

import org.jspecify.annotations.NullMarked;
