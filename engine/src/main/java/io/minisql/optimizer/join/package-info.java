/** Rules that choose the types and the order of joins. */
@NullMarked
package io.minisql.optimizer.join;

import org.jspecify.annotations.NullMarked;
