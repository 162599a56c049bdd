package io.minisql.format.parquet.write;

import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * One stored column of a row group, as Parquet lists it: an entry for each value, NULL and empty
 * list.
 *
 * @param values one for each entry; NULL where the entry holds no value
 * @param repetitions the entries' repetition levels; null where every entry is a row
 * @param definitions their definition levels; null for a top-level column, whose NULLs tell them
 */
record Leaf(
    DataType type, Vector values, int @Nullable [] repetitions, int @Nullable [] definitions) {
  boolean startsRow(int entry) {
    return repetitions == null || repetitions[entry] == 0;
  }
}
