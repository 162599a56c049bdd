package io.minisql.source.application;

import io.minisql.error.SqlError;
import io.minisql.source.Segment;
import io.minisql.source.SegmentReader;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/**
 * Hands on whatever records have arrived as a segment, and asks for as many again, so that the
 * publisher is never more than {@link #WINDOW} records ahead of the scan.
 *
 * <p>It calls the subscription and completes futures outside its lock: either may call back in.
 */
final class SubscribedReader implements SegmentReader, Flow.Subscriber<Object> {
  static final int WINDOW = 256;

  private final String table;
  private final RecordColumns columns;
  private List<Object> arrived = new ArrayList<>();
  private CompletableFuture<Boolean> signal = new CompletableFuture<>();
  private Flow.@Nullable Subscription subscription;
  private @Nullable Throwable failure;
  private boolean ended;

  SubscribedReader(String table, RecordColumns columns) {
    this.table = table;
    this.columns = columns;
  }

  void subscribeTo(Flow.Publisher<?> publisher) {
    guarded(() -> publisher.subscribe(this));
  }

  @Override
  public void onSubscribe(Flow.Subscription offered) {
    boolean wanted;
    synchronized (this) {
      wanted = subscription == null && !ended;
      subscription = wanted ? offered : subscription;
    }
    if (wanted) {
      offered.request(WINDOW);
    } else {
      offered.cancel();
    }
  }

  @Override
  public void onNext(Object item) {
    Objects.requireNonNull(item, "A table's row cannot be null");
    update(
        () -> {
          if (arrived.size() < WINDOW) {
            arrived.add(item);
          } else {
            end(new IllegalStateException("it published more than was requested"));
          }
        });
  }

  @Override
  public void onError(Throwable thrown) {
    update(() -> end(thrown));
  }

  @Override
  public void onComplete() {
    update(() -> end(null));
  }

  private void end(@Nullable Throwable thrown) {
    ended = true;
    failure = thrown;
  }

  private void update(Runnable change) {
    CompletableFuture<Boolean> waiting;
    synchronized (this) {
      if (!ended) {
        change.run();
      }
      waiting = signal;
    }
    waiting.complete(true);
  }

  @Override
  public synchronized CompletableFuture<?> ready() {
    return signal;
  }

  @Override
  public @Nullable Segment next() {
    List<Object> records;
    Flow.Subscription open;
    synchronized (this) {
      if (arrived.isEmpty() && failure != null) {
        throw SqlError.STREAM_FAILED.with(table, failure).causedBy(failure);
      }
      if (arrived.isEmpty() && ended) {
        return null;
      }
      records = arrived;
      arrived = new ArrayList<>();
      signal = ended ? CompletableFuture.completedFuture(true) : new CompletableFuture<>();
      open = ended ? null : subscription;
    }
    Batch batch = columns.toBatch(records);
    if (open != null && !records.isEmpty()) {
      guarded(() -> open.request(records.size()));
    }
    return Segment.of(batch.rowCount(), batch.columns());
  }

  @Override
  public void close() {
    onComplete();
    Flow.Subscription open;
    synchronized (this) {
      open = subscription;
      subscription = null;
    }
    if (open != null) {
      guarded(open::cancel);
    }
  }

  private void guarded(Runnable callToPublisher) {
    try {
      callToPublisher.run();
    } catch (RuntimeException e) {
      onError(e);
    }
  }
}
