package io.minisql.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import io.minisql.memory.MemoryBudget;
import io.minisql.memory.Reclaimable;
import io.minisql.source.compact.CompactTable;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The rows of cached plans, bounded in bytes. They give way when statements need the memory. */
final class TableStore implements Reclaimable {
  /** Caffeine's weights are ints, so they count kilobytes. */
  private static final int WEIGHT_UNIT = 1024;

  /** A plan's rows, and the versions of the tables that they came from. */
  record Contents(Object version, CompactTable table) {}

  private final long maxBytes;
  private final Reclaimable registration = new WeakRegistration(new WeakReference<>(this));

  // Made on first use, since most databases cache nothing.
  private volatile @Nullable Cache<CachedPlan, Contents> tables;

  TableStore(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  @Nullable Contents get(CachedPlan plan) {
    Cache<CachedPlan, Contents> cache = tables;
    return cache == null ? null : cache.getIfPresent(plan);
  }

  /** False if the rows alone pass the bound. */
  synchronized boolean put(CachedPlan plan, Contents contents) {
    long bytes = (long) weight(contents) * WEIGHT_UNIT;
    if (bytes > maxBytes) {
      return false;
    }
    // Left to itself Caffeine may turn the newcomer away, and the user has just asked for it.
    reclaim(retainedBytes() + bytes - maxBytes);
    open().put(plan, contents);
    return true;
  }

  void remove(CachedPlan plan) {
    Cache<CachedPlan, Contents> cache = tables;
    if (cache != null) {
      cache.invalidate(plan);
    }
  }

  @Override
  public long retainedBytes() {
    Cache<CachedPlan, Contents> cache = tables;
    return cache == null ? 0 : eviction(cache).weightedSize().orElse(0) * WEIGHT_UNIT;
  }

  @Override
  public void reclaim(long bytes) {
    Cache<CachedPlan, Contents> cache = tables;
    if (cache == null || bytes <= 0) {
      return;
    }
    long freed = 0;
    for (var coldest : eviction(cache).coldest(Integer.MAX_VALUE).entrySet()) {
      if (freed < bytes) {
        cache.invalidate(coldest.getKey());
        freed += (long) weight(coldest.getValue()) * WEIGHT_UNIT;
      }
    }
  }

  void close() {
    MemoryBudget.shared().unregister(registration);
  }

  private Cache<CachedPlan, Contents> open() {
    Cache<CachedPlan, Contents> cache = tables;
    if (cache == null) {
      cache =
          Caffeine.newBuilder()
              .executor(Runnable::run)
              .maximumWeight(maxBytes / WEIGHT_UNIT)
              .weigher((CachedPlan plan, Contents contents) -> weight(contents))
              .build();
      tables = cache;
      MemoryBudget.shared().register(registration);
    }
    return cache;
  }

  private static int weight(Contents contents) {
    return (int) Math.min(Integer.MAX_VALUE, contents.table().retainedBytes() / WEIGHT_UNIT + 1);
  }

  private static Policy.Eviction<CachedPlan, Contents> eviction(Cache<CachedPlan, Contents> cache) {
    return cache.policy().eviction().orElseThrow();
  }

  /** The JVM's budget must not keep alive a database that was dropped without being closed. */
  private record WeakRegistration(WeakReference<TableStore> reference) implements Reclaimable {
    @Override
    public long retainedBytes() {
      TableStore store = reference.get();
      if (store == null) {
        MemoryBudget.shared().unregister(this);
        return 0;
      }
      return store.retainedBytes();
    }

    @Override
    public void reclaim(long bytes) {
      TableStore store = reference.get();
      if (store != null) {
        store.reclaim(bytes);
      }
    }
  }
}
