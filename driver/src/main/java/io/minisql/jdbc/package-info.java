/**
 * The JDBC driver: {@code java.sql} over the engine's {@link io.minisql.Session}. It holds no SQL
 * logic. Its public classes are API; those of its sub-packages are not.
 */
@NullMarked
package io.minisql.jdbc;

import org.jspecify.annotations.NullMarked;
