package io.minisql.format;

import io.minisql.error.SqlError;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Refuses Delta Lake, Iceberg and Hudi folders, whose files also hold deleted and replaced rows.
 */
final class TableFormats {
  private static final Map<String, String> FORMAT_BY_MARKER =
      Map.of("_delta_log", "a Delta Lake", ".hoodie", "a Hudi", "metadata", "an Iceberg");

  private TableFormats() {}

  /** Refuses a folder that is a partition, or the data folder, of such a table. */
  static void refuseAround(Path folder) {
    Path part = folder;
    while (part.getParent() != null && isPartOfTable(FileFinder.nameOf(part))) {
      part = part.getParent();
      for (String marker : FORMAT_BY_MARKER.keySet()) {
        refuseIfMarker(part, marker);
      }
    }
  }

  static void refuseIfMarker(Path folder, String name) {
    String format = FORMAT_BY_MARKER.get(name);
    if (format != null
        && Files.isDirectory(folder.resolve(name))
        && (!name.equals("metadata") || holdsIcebergMetadata(folder.resolve(name)))) {
      throw SqlError.FILE_UNSUPPORTED
          .with(folder, "it is " + format + " table, whose files also hold deleted rows")
          .hint("Export the table to plain Parquet first.");
    }
  }

  private static boolean isPartOfTable(String name) {
    return name.equals("data") || name.contains("=");
  }

  private static boolean holdsIcebergMetadata(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.metadata.json*")) {
      return files.iterator().hasNext();
    } catch (IOException failure) {
      throw FileVersion.unreadable(folder, failure);
    }
  }
}
