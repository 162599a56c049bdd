/**
 * Stored tables: a transactional catalog, rows in many versions, indexes and constraints. A {@code
 * Store} opens {@code StoreSession}s, which begin {@code Transaction}s, which start {@code
 * StoreStatement}s.
 */
@NullMarked
package io.minisql.storage;

import org.jspecify.annotations.NullMarked;
