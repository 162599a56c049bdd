package io.minisql.source;

import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads a split's segments in order. One thread uses it at a time. */
public interface SegmentReader extends AutoCloseable {
  /** The next segment, or null at the end. Called only once {@link #ready} is done. */
  @Nullable Segment next();

  /** Completes when {@link #next} will not block. The task holds no thread while it waits. */
  default CompletableFuture<?> ready() {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  default void close() {}

  static SegmentReader of(Iterator<? extends Segment> segments) {
    return () -> segments.hasNext() ? segments.next() : null;
  }
}
