package io.minisql.format;

import io.minisql.memory.MemoryBudget;
import io.minisql.source.StatementContext;
import io.minisql.type.Hashing;
import io.minisql.vector.Vector;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One scan's use of the JVM's cache of decoded file columns. The cache takes its size from the last
 * statement that added to it.
 */
public final class ColumnCache {
  private static final FileCache<Vector> VECTORS = new FileCache<>(0);

  static {
    MemoryBudget.shared().register(VECTORS);
  }

  private final long capacity;
  private final boolean mayAdd;
  private final boolean mayEvict;

  /**
   * @param scanBytes about how much the scan will decode. One that cannot fit takes only free room:
   *     it would push out everything else, and then its own start
   */
  public ColumnCache(StatementContext context, long scanBytes) {
    capacity = context.settings().columnCache();
    mayAdd = context.keepsColumns();
    mayEvict = scanBytes <= capacity;
  }

  /** Some rows of a file's column: as they were kept, or else from the decoder. */
  public Vector get(
      FileVersion file, int column, long firstRow, int rowCount, Supplier<Vector> decoder) {
    if (capacity == 0) {
      return decoder.get();
    }
    CacheKey key = new CacheKey(file, new Rows(column, firstRow, rowCount));
    Vector vector = VECTORS.get(key);
    if (vector == null) {
      vector = decoder.get();
      if (mayAdd) {
        offer(key, vector);
      }
    }
    return vector;
  }

  public static long retainedBytes() {
    return VECTORS.retainedBytes();
  }

  /** Drops the columns of the files at or under a path. */
  public static void forget(Path path) {
    VECTORS.forget(path);
  }

  private void offer(CacheKey key, Vector vector) {
    long bytes = vector.retainedBytes();
    VECTORS.setCapacity(capacity);
    boolean admitted =
        VECTORS.hasRoomFor(bytes) ? MemoryBudget.shared().freeBytes() >= bytes : mayEvict;
    if (admitted) {
      VECTORS.put(key, vector, bytes);
    }
  }

  // Written out because a record's own equals and hashCode cost start-up time to link.
  private record Rows(int column, long first, int count) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Rows rows
          && column == rows.column
          && first == rows.first
          && count == rows.count;
    }

    @Override
    public int hashCode() {
      return (int) Hashing.combine(first, column);
    }
  }
}
