/** Keys as numbers: hashes of columns, tables keyed by a long, and sets of keys for filtering. */
@NullMarked
package io.minisql.exec.hash;

import org.jspecify.annotations.NullMarked;
