package io.minisql.format.parquet;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes and reads files with parquet-hadoop, the oracle. */
final class HadoopFiles {
  private HadoopFiles() {}

  static Path write(
      Path file,
      String fields,
      int rows,
      UnaryOperator<ExampleParquetWriter.Builder> options,
      BiConsumer<Group, Integer> filler)
      throws IOException {
    MessageType schema = MessageTypeParser.parseMessageType("message m {" + fields + "}");
    try (ParquetWriter<Group> writer =
        options
            .apply(ExampleParquetWriter.builder(new LocalOutputFile(file)).withType(schema))
            .build()) {
      for (int row = 0; row < rows; row++) {
        Group group = new SimpleGroup(schema);
        filler.accept(group, row);
        writer.write(group);
      }
    }
    return file;
  }

  /** A flat column's stored values, boxed as a type without units or unsigned values has them. */
  static List<Object> read(Path file, Field field) throws IOException {
    List<Object> values = new ArrayList<>();
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
      MessageType schema =
          new MessageType("m", reader.getFileMetaData().getSchema().getType(field.name()));
      reader.setRequestedSchema(schema);
      ColumnDescriptor column = schema.getColumns().get(0);
      for (int group = 0; group < reader.getRowGroups().size(); group++) {
        if (reader.getRowGroups().get(group).getRowCount() == 0) {
          continue;
        }
        PageReadStore pages = reader.readRowGroup(group);
        ColumnReader cells =
            new ColumnReadStoreImpl(
                    pages,
                    new GroupRecordConverter(schema).getRootConverter(),
                    schema,
                    reader.getFileMetaData().getCreatedBy())
                .getColumnReader(column);
        for (long row = 0; row < pages.getRowCount(); row++) {
          boolean present = cells.getCurrentDefinitionLevel() == column.getMaxDefinitionLevel();
          values.add(present ? box(cells, field.type()) : null);
          cells.consume();
        }
      }
    }
    return values;
  }

  private static Object box(ColumnReader cells, DataType type) {
    return switch (cells.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN -> cells.getBoolean();
      case INT32 -> Values.fromLong(cells.getInteger(), type);
      case INT64 -> Values.fromLong(cells.getLong(), type);
      case FLOAT -> (double) cells.getFloat();
      case DOUBLE -> cells.getDouble();
      case INT96 -> {
        ByteBuffer bytes =
            ByteBuffer.wrap(cells.getBinary().getBytes()).order(ByteOrder.LITTLE_ENDIAN);
        yield Math.floorDiv(bytes.getLong(), 1000)
            + (bytes.getInt() - 2_440_588L) * 86_400_000_000L;
      }
      case BINARY, FIXED_LEN_BYTE_ARRAY -> {
        byte[] bytes = cells.getBinary().getBytes();
        if (type.equals(DataType.UUID)) {
          yield Bytes.of(
              cells.getDescriptor().getPrimitiveType().stringifier().stringify(cells.getBinary()));
        }
        yield type.isDecimal()
            ? new BigDecimal(new BigInteger(bytes), type.scale())
            : Bytes.of(bytes);
      }
    };
  }
}
