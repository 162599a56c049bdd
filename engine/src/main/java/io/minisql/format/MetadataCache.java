package io.minisql.format;

import io.minisql.memory.MemoryBudget;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Footers, schemas and statistics of files, kept by version. There is one for the JVM. */
public final class MetadataCache {
  private static final FileCache<Object> ENTRIES =
      new FileCache<>(Runtime.getRuntime().maxMemory() / 16);

  static {
    MemoryBudget.shared().register(ENTRIES);
  }

  private MetadataCache() {}

  /**
   * What is kept for a file, or else what the reader gives.
   *
   * @param part equal only for the same thing, of the same class
   */
  @SuppressWarnings("unchecked")
  public static <T> T get(
      FileVersion file, Object part, Supplier<T> reader, ToLongFunction<T> retainedBytes) {
    CacheKey key = new CacheKey(file, part);
    T value = (T) ENTRIES.get(key);
    if (value == null) {
      value = reader.get();
      ENTRIES.put(key, value, retainedBytes.applyAsLong(value));
    }
    return value;
  }

  /** Drops what came from the files at or under a path. */
  public static void forget(Path path) {
    ENTRIES.forget(path);
  }
}
