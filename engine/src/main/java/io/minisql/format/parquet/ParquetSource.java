package io.minisql.format.parquet;

import io.minisql.format.ColumnCache;
import io.minisql.format.FileListing;
import io.minisql.format.LocalPaths;
import io.minisql.format.MetadataCache;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Parquet file, or a folder or glob of them, as a table. */
public final class ParquetSource implements TableSource {
  /** Files that are often left beside data. Any other may be data: Hive's have no extension. */
  private static final Set<String> OTHER_EXTENSIONS =
      Set.of(
          "crc", "csv", "html", "json", "jsonl", "log", "md", "py", "sh", "sql", "tmp", "tsv",
          "txt", "xml", "yaml", "yml");

  private final String name;
  private final Path path;
  private final ParquetOptions options;

  public ParquetSource(String path, Map<String, String> options) {
    this.name = path;
    this.path = LocalPaths.parse(path);
    this.options = ParquetOptions.parse(options);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    FileListing listing = FileListing.of(path, ParquetSource::isData, context);
    if (!listing.isSettled()) {
      return new ParquetSnapshot(
          new ParquetTable(listing, options, context), new Object(), context);
    }
    Object version = List.of(path, options, listing.files());
    ParquetTable table =
        MetadataCache.get(
            listing.files().get(0),
            version,
            () -> new ParquetTable(listing, options, context),
            ParquetTable::retainedBytes);
    return new ParquetSnapshot(table, version, context);
  }

  @Override
  public void refresh() {
    Path existing = path;
    while (existing.getParent() != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    MetadataCache.forget(existing);
    ColumnCache.forget(existing);
  }

  private static boolean isData(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0
        || !OTHER_EXTENSIONS.contains(fileName.substring(dot + 1).toLowerCase(Locale.ROOT));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ParquetSource source
        && path.equals(source.path)
        && options.equals(source.options);
  }

  @Override
  public int hashCode() {
    return path.hashCode() * 31 + options.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
