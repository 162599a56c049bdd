package io.minisql.format.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;

/** Rewrites a file's footer, to give it the faults of other writers. */
final class Footers {
  private Footers() {}

  static int start(byte[] file) {
    return file.length
        - 8
        - ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 8);
  }

  static ColumnMetaData chunk(FileMetaData footer, int column) {
    return footer.getRow_groups().get(0).getColumns().get(column).getMeta_data();
  }

  static Path edit(Path file, Consumer<FileMetaData> change) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int start = start(bytes);
    FileMetaData footer =
        Util.readFileMetaData(new ByteArrayInputStream(bytes, start, bytes.length - start));
    change.accept(footer);
    ByteArrayOutputStream edited = new ByteArrayOutputStream();
    edited.write(bytes, 0, start);
    Util.writeFileMetaData(footer, edited);
    edited.write(
        ByteBuffer.allocate(4)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(edited.size() - start)
            .array());
    edited.write(bytes, bytes.length - 4, 4);
    return Files.write(file, edited.toByteArray());
  }
}
