package io.minisql.format.parquet;

import io.minisql.format.FileListing;
import io.minisql.format.FileVersion;
import io.minisql.format.parquet.column.SharedDictionary;
import io.minisql.format.parquet.metadata.Footer;
import io.minisql.source.StatementContext;
import io.minisql.type.DataType;
import io.minisql.type.Schema;
import io.minisql.type.TypeKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One version of a set of files as a table. Statements share it, with what they learn about it. */
final class ParquetTable {
  /** Below this, handing footers to other threads costs more than it saves. */
  private static final int MIN_FILES_FOR_THREADS = 32;

  /** An allowance for each column's sample and shared dictionary. */
  private static final int BYTES_PER_COLUMN = 1 << 14;

  private final Schema schema;
  private final List<TableFile> files = new ArrayList<>();
  private final List<TablePart> parts = new ArrayList<>();
  private final SharedDictionary[] dictionaries;
  private final ParquetStatistics statistics;
  private long rowCount;
  private long retainedBytes;

  ParquetTable(FileListing listing, ParquetOptions options, StatementContext context) {
    List<Footer> footers = readFooters(listing.files(), context);
    TableLayout layout = new TableLayout(listing, footers, options);
    schema = layout.schema();
    for (int index = 0; index < footers.size(); index++) {
      TableFile file = layout.file(index);
      files.add(file);
      for (Footer.RowGroup group : file.footer().rowGroups()) {
        parts.add(new TablePart(file, group));
        rowCount += group.rowCount();
      }
      retainedBytes += file.footer().retainedBytes();
    }
    retainedBytes += (long) schema.size() * BYTES_PER_COLUMN;
    dictionaries = new SharedDictionary[schema.size()];
    Arrays.setAll(dictionaries, column -> new SharedDictionary());
    statistics = new ParquetStatistics(this);
  }

  private static List<Footer> readFooters(List<FileVersion> files, StatementContext context) {
    boolean parallel = files.size() >= MIN_FILES_FOR_THREADS && context.settings().threads() > 1;
    return (parallel ? files.parallelStream() : files.stream())
        .map(
            file -> {
              context.throwIfStopped();
              return Footer.of(file, context.memory());
            })
        .toList();
  }

  Schema schema() {
    return schema;
  }

  DataType type(int column) {
    return schema.field(column).type();
  }

  /** Its row groups, in order. */
  List<Path> paths() {
    return files.stream().map(file -> file.version().path()).toList();
  }

  List<TablePart> parts() {
    return parts;
  }

  long rowCount() {
    return rowCount;
  }

  SharedDictionary dictionary(int column) {
    return dictionaries[column];
  }

  ParquetStatistics statistics() {
    return statistics;
  }

  long retainedBytes() {
    return retainedBytes;
  }

  void requireReadable(int column) {
    // Such columns all have this type, which spares the others a look at every file.
    if (type(column).is(TypeKind.STRUCT)) {
      files.forEach(file -> file.requireReadable(column));
    }
  }
}
