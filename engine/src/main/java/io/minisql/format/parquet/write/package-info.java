/**
 * Writes Parquet. Vectors are encoded into whole compressed pages here, a row group at a time and
 * on any thread; parquet-hadoop adds the page headers, checksums, indexes and footer.
 */
@NullMarked
package io.minisql.format.parquet.write;

import org.jspecify.annotations.NullMarked;
