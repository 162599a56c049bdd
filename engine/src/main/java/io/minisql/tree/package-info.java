/** Immutable trees, the rules that rewrite them, and the executor that runs rules in batches. */
@NullMarked
package io.minisql.tree;

import org.jspecify.annotations.NullMarked;
