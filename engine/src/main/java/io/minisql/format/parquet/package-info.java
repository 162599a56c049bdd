/** Parquet files as tables: their schemas, splits, segments and statistics. */
@NullMarked
package io.minisql.format.parquet;

import org.jspecify.annotations.NullMarked;
