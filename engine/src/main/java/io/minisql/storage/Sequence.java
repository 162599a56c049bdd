package io.minisql.storage;

import io.minisql.error.SqlError;
import io.minisql.storage.definition.SequenceDefinition;
import io.minisql.storage.definition.SequenceOptions;
import io.minisql.storage.journal.Change;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;

/** A sequence, or the numbering of an identity column. Its values are never taken back. */
public final class Sequence {
  private final SequenceDefinition definition;
  private final AtomicLong issued;
  private final AtomicLong logged;
  private final boolean temporary;

  Sequence(SequenceDefinition definition) {
    this(definition, new AtomicLong(), new AtomicLong());
  }

  private Sequence(SequenceDefinition definition, AtomicLong issued, AtomicLong logged) {
    this.definition = definition;
    this.issued = issued;
    this.logged = logged;
    this.temporary = definition.name().isTemporary();
  }

  /** The same counter under another definition. */
  Sequence redefined(SequenceDefinition other) {
    return new Sequence(other, issued, logged);
  }

  public SequenceDefinition definition() {
    return definition;
  }

  /** The value that would come next; empty if there is none. */
  public OptionalLong peek() {
    return valueAt(issued.get());
  }

  boolean isTemporary() {
    return temporary;
  }

  /** Goes on from a count that recovery found. */
  void resume(long count) {
    issued.set(count);
    logged.set(count);
  }

  long next() {
    return valueAt(issued.getAndIncrement())
        .orElseThrow(() -> SqlError.SEQUENCE_EXHAUSTED.with(definition.name()));
  }

  /** Spans are unsigned, since the distance between two longs may not fit one. */
  private OptionalLong valueAt(long index) {
    SequenceOptions options = definition.options();
    long increment = options.increment();
    if (increment == 1 && options.start() >= 0 && index <= options.max() - options.start()) {
      return OptionalLong.of(options.start() + index);
    }
    long stride = Math.abs(increment);
    long span = increment > 0 ? options.max() - options.start() : options.start() - options.min();
    long steps = Long.divideUnsigned(span, stride);
    if (Long.compareUnsigned(index, steps) <= 0) {
      return OptionalLong.of(options.start() + index * increment);
    }
    if (!options.cycle()) {
      return OptionalLong.empty();
    }
    long period = Long.divideUnsigned(options.max() - options.min(), stride) + 1;
    long beyond = index - steps - 1;
    long step = period > 0 ? beyond % period : beyond;
    return OptionalLong.of((increment > 0 ? options.min() : options.max()) + step * increment);
  }

  Change.Count count() {
    return new Change.Count(definition.counterId(), issued.get());
  }

  boolean isAheadOfLog() {
    return issued.get() > logged.get();
  }

  void logged(long count) {
    logged.accumulateAndGet(count, Math::max);
  }
}
