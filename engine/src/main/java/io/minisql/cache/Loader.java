package io.minisql.cache;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.memory.Reservation;
import io.minisql.plan.BatchStream;
import io.minisql.source.StatementContext;
import io.minisql.source.compact.CompactTable;
import io.minisql.source.compact.TableEncoder;
import io.minisql.vector.Batch;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Gives a cached plan's rows at a version, computing them once however many statements ask. */
final class Loader {
  private final CacheManager manager;
  private final CachedPlan plan;
  private final AtomicReference<@Nullable CompletableFuture<Boolean>> running =
      new AtomicReference<>();
  private final AtomicLong hits = new AtomicLong();
  private final AtomicLong loads = new AtomicLong();
  private volatile @Nullable Overflow overflow;

  Loader(CacheManager manager, CachedPlan plan) {
    this.manager = manager;
    this.plan = plan;
  }

  /** The rows, if they are in memory. */
  @Nullable CompactTable peek(Object version) {
    TableStore.Contents contents = manager.store().get(plan);
    return contents != null && contents.version().equals(version) ? contents.table() : null;
  }

  /** Like {@link #load}, and counts a hit if the rows were there. */
  CompactTable scan(Object version, StatementContext context) {
    return obtain(version, context, 1);
  }

  CompactTable load(Object version, StatementContext context) {
    return obtain(version, context, 0);
  }

  private CompactTable obtain(Object version, StatementContext context, int hit) {
    CompactTable table = peek(version);
    if (table == null) {
      CompletableFuture<Boolean> turn = awaitTurn(context);
      try {
        table = peek(version);
        if (table == null) {
          return compute(version, context);
        }
      } finally {
        running.set(null);
        turn.complete(true);
      }
    }
    hits.addAndGet(hit);
    return table;
  }

  /** A lock whose wait ends when the statement is cancelled. */
  private CompletableFuture<Boolean> awaitTurn(StatementContext context) {
    CompletableFuture<Boolean> turn = new CompletableFuture<>();
    while (true) {
      CompletableFuture<Boolean> other = running.compareAndExchange(null, turn);
      if (other == null) {
        return turn;
      }
      try {
        CompletableFuture.anyOf(other, context.stopped()).get();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw SqlError.CANCELLED.with().causedBy(e);
      } catch (ExecutionException e) {
        throw MiniSqlException.from(e);
      }
      context.throwIfStopped();
    }
  }

  private CompactTable compute(Object version, StatementContext context) {
    manager.store().remove(plan);
    Reservation memory = context.memory().newReservation();
    try {
      CompactTable table = context.withoutKeepingColumns(() -> encode(context, memory));
      loads.incrementAndGet();
      overflow = null;
      // Rows that the store refuses stay on this statement's account.
      if (manager.keep(plan, new TableStore.Contents(version, table))) {
        memory.close();
        // Kept plans were costed on estimates, and the true statistics are now known.
        manager.plansChanged();
      }
      return table;
    } catch (MiniSqlException e) {
      memory.close();
      if (e.error() != SqlError.OUT_OF_MEMORY) {
        throw e;
      }
      overflow = new Overflow(version, context.settings().memoryLimit());
      manager.plansChanged();
      throw e.hint(
          "The rows of " + plan.name() + " do not fit, so queries will run without caching them.");
    }
  }

  private CompactTable encode(StatementContext context, Reservation memory) {
    TableEncoder encoder = new TableEncoder(context.snapshot(plan).schema(), memory);
    try (BatchStream stream = plan.compute(context)) {
      for (Batch batch = stream.next(); batch != null; batch = stream.next()) {
        encoder.append(batch);
      }
    }
    return encoder.finish();
  }

  /** Whether computing these rows has run out of memory before, with no lower limit. */
  boolean isKnownTooLarge(Object version, StatementContext context) {
    Overflow last = overflow;
    return last != null
        && last.version.equals(version)
        && context.settings().memoryLimit() <= last.memoryLimit;
  }

  CacheStatus status(String label) {
    TableStore.Contents contents = manager.store().get(plan);
    long rows = contents == null ? 0 : contents.table().statistics().rowCount();
    long bytes = contents == null ? 0 : contents.table().retainedBytes();
    return new CacheStatus(label, contents != null, rows, bytes, hits.get(), loads.get());
  }

  private record Overflow(Object version, long memoryLimit) {}
}
