package io.minisql.source.application;

import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A record class as a table's columns. */
final class RecordColumns {
  private final JavaWriter writer;
  private final List<DataType> types;

  RecordColumns(Class<? extends Record> java, List<?> knownRows) {
    this.writer = JavaWriter.forRecords(java, knownRows);
    this.types = writer.type().fields().stream().map(Field::type).toList();
  }

  Schema schema() {
    return new Schema(writer.type().fields());
  }

  Batch toBatch(List<?> records) {
    List<List<?>> rows = new ArrayList<>(records.size());
    for (Object record : records) {
      rows.add(
          (List<?>) Objects.requireNonNull(writer.write(record), "A table's row cannot be null"));
    }
    return Batch.ofRows(types, rows);
  }
}
