package io.minisql.format.parquet.column;

import io.minisql.vector.BytesVector;
import io.minisql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's decoded dictionary.
 *
 * @param table what to store for each code: its number, or its string's position in {@code strings}
 */
record Dictionary(Vector table, @Nullable BytesVector strings) {}
