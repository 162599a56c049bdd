/**
 * A table's rows in all their versions: sealed blocks and a growing tail, with stamps that say who
 * sees each row. Changes are made under the store's latch; readers take no lock.
 */
@NullMarked
package io.minisql.storage.rows;

import org.jspecify.annotations.NullMarked;
