/**
 * What {@code CACHE TABLE} keeps. The {@code CacheManager} finds cached plans inside a query by
 * their canonical form, and puts an {@code InMemoryRelation} in the place of each.
 */
@NullMarked
package io.minisql.cache;

import org.jspecify.annotations.NullMarked;
