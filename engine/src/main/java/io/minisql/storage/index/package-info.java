/**
 * Indexes in memory: B+trees from encoded keys to the ids of all row versions that are not dead.
 */
@NullMarked
package io.minisql.storage.index;

import org.jspecify.annotations.NullMarked;
