/**
 * Statements that work on the rows of stored tables: INSERT, UPDATE, DELETE, MERGE, FOR UPDATE and
 * the lookup by a unique key. A query finds the rows, or an index finds the one; either way the
 * same {@code RowChange} computes, checks and writes each of them on the caller's thread.
 */
@NullMarked
package io.minisql.command.row;

import org.jspecify.annotations.NullMarked;
