package io.minisql.storage.disk;

import io.minisql.format.ColumnCache;
import io.minisql.storage.definition.Definition;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.folder.FileSegment;
import io.minisql.storage.disk.folder.Manifest;
import io.minisql.storage.disk.folder.SegmentLoader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One loader for each table that has segment files. */
final class SegmentLoaders {
  private final DatabaseFolder folder;
  private final ColumnCache cache;
  private final Map<Long, SegmentLoader> byStorage = new HashMap<>();

  SegmentLoaders(DatabaseFolder folder, long cacheBytes) {
    this.folder = folder;
    this.cache = new ColumnCache(cacheBytes);
  }

  /** Makes loaders for these tables, and forgets all others. */
  void serve(List<Definition> definitions) {
    Set<Long> served = new HashSet<>();
    for (Definition definition : definitions) {
      if (definition instanceof TableDefinition table) {
        served.add(table.storageId());
        byStorage.computeIfAbsent(
            table.storageId(), id -> new SegmentLoader(folder, table.types(), cache));
      }
    }
    byStorage.keySet().retainAll(served);
  }

  FileSegment open(Manifest.Part part) {
    return new FileSegment(part.file(), Objects.requireNonNull(byStorage.get(part.storageId())));
  }
}
