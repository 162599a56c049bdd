/** What a Parquet file says of itself: its columns and their types, row groups and statistics. */
@NullMarked
package io.minisql.format.parquet.metadata;

import org.jspecify.annotations.NullMarked;
