package io.minisql.storage.disk.folder;

import io.minisql.storage.disk.codec.Decoder;
import io.minisql.storage.disk.codec.Encoder;
import io.minisql.type.Bytes;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.vector.StringVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** How a column of any type is kept in a flat Parquet column that gives it back exactly. */
final class StoredColumns {
  private StoredColumns() {}

  static DataType storedType(DataType type) {
    return switch (type.kind()) {
      case NULL, ENUM, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> DataType.BIGINT;
      case ARRAY, STRUCT, OPAQUE -> DataType.BINARY;
      default -> type.plain();
    };
  }

  static Vector toStored(Vector column, DataType type) {
    if (type.carrier() != Carrier.OBJECT) {
      return column;
    }
    VectorBuilder stored = new VectorBuilder(DataType.BINARY, column.size());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Encoder out = new Encoder(bytes);
    for (int row = 0; row < column.size(); row++) {
      bytes.reset();
      out.putValue(column.get(row, type)).flush();
      stored.append(column.isNull(row) ? null : Bytes.of(bytes.toByteArray()));
    }
    return stored.build();
  }

  static Vector fromStored(Vector stored, DataType type) {
    if (type.carrier() != Carrier.OBJECT) {
      return stored;
    }
    ByteArrayOutputStream values = new ByteArrayOutputStream();
    for (int row = 0; row < stored.size(); row++) {
      if (!stored.isNull(row)) {
        Bytes value = ((StringVector) stored).getBytes(row);
        values.write(value.array(), value.offset(), value.length());
      }
    }
    Decoder in = new Decoder(new ByteArrayInputStream(values.toByteArray()));
    VectorBuilder column = new VectorBuilder(type, stored.size());
    for (int row = 0; row < stored.size(); row++) {
      column.append(stored.isNull(row) ? null : in.getValue());
    }
    return column.build();
  }
}
