/**
 * {@code DatabaseMetaData}, in layers of one job each: what the SQL dialect can do, what the driver
 * can do, the listings that are always empty, and those read from the catalog. Not public API.
 */
@NullMarked
package io.minisql.jdbc.metadata;

import org.jspecify.annotations.NullMarked;
