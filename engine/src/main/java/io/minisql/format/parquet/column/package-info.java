/** Turns the pages of one column chunk into vectors. {@code ColumnCursor} is the way in. */
@NullMarked
package io.minisql.format.parquet.column;

import org.jspecify.annotations.NullMarked;
