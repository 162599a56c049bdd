/** Rules that rewrite expressions, whatever node holds them. */
@NullMarked
package io.minisql.optimizer.simplify;

import org.jspecify.annotations.NullMarked;
