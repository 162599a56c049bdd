package io.minisql.format.parquet.write;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import io.minisql.vector.BytesVector;
import io.minisql.vector.DictionaryVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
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
  Leaf {
    if (type.is(TypeKind.ENUM)) {
      // Labels count from 1.
      VectorBuilder labels = new VectorBuilder(DataType.VARCHAR, type.fields().size() + 1);
      labels.appendBytes(Bytes.EMPTY);
      type.labels().forEach(label -> labels.appendBytes(Bytes.of(label)));
      values = new DictionaryVector((LongVector) values, (BytesVector) labels.build());
    }
  }

  boolean startsRow(int entry) {
    return repetitions == null || repetitions[entry] == 0;
  }
}
