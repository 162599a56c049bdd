/** Rewrites an analyzed plan into one that gives the same rows at less cost. */
@NullMarked
package io.minisql.optimizer;

import org.jspecify.annotations.NullMarked;
