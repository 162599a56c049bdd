package io.minisql.exec.join;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.hash.KeyFilter;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.exec.task.Stage;
import io.minisql.memory.Reservation;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The side of a join that is held in memory, in one run. Lanes share it once it is built. */
final class BuildSide {
  /** Below this, starting other lanes costs more than it saves. */
  private static final int PARALLEL_ROWS = 20_000;

  private final JoinLayout layout;
  private final ExecutionContext context;
  private final PhysicalPlan plan;
  private final Reservation memory;
  private final RowBuffer buffer;
  private final Stage collecting;
  private final Vector[] columns;
  private final @Nullable KeyFilter[] keyFilters;
  private final AtomicInteger probing = new AtomicInteger();
  private final AtomicInteger open = new AtomicInteger();
  private @Nullable Stage concatenating;
  private @Nullable Stage indexing;
  private @Nullable JoinIndex index;
  private int rowCount;
  // Lanes set these without a lock, since all write the same value.
  private boolean[] matched = {};

  BuildSide(PhysicalPlan plan, JoinLayout layout, Lanes input, ExecutionContext context) {
    this.plan = plan;
    this.layout = layout;
    this.context = context;
    this.memory = context.reserve(plan);
    this.buffer = new RowBuffer(RowBuffer.typesOf(layout.stored), memory);
    this.columns = new Vector[layout.stored.size()];
    this.keyFilters = new KeyFilter[layout.storedKeys.length];
    Lanes storing =
        input.then(
            (lane, rows) ->
                rows.map(new Projection(layout.stored, context.kernelOptions(plan))::apply)
                    .drainTo(batch -> buffer.add(batch, lane.morsel())));
    this.collecting =
        new Stage(context.profile(plan, storing), context.statement(), this::planConcatenation);
  }

  void expectProbes(int lanes) {
    probing.set(lanes);
    open.set(lanes);
  }

  /** The operator that first helps or waits for the build, and then is the probe. */
  Operator whenBuilt(Lane lane, Supplier<Operator> probe) {
    lane.onClose(
        () -> {
          if (open.decrementAndGet() == 0) {
            memory.close();
          }
        });
    return collecting.then(
        lane,
        () ->
            Objects.requireNonNull(concatenating)
                .then(lane, () -> Objects.requireNonNull(indexing).then(lane, probe)));
  }

  private void planConcatenation() {
    rowCount = buffer.rowCount();
    // The row after the last is all NULLs, for the probe rows of an outer join that match nothing.
    boolean padded = layout.spec.keepsUnmatchedProbe() && layout.spec.yieldsPairs();
    List<Runnable> jobs = new ArrayList<>();
    for (int i = 0; i < columns.length; i++) {
      int column = i;
      jobs.add(() -> columns[column] = buffer.concat(column, padded));
    }
    concatenating = stage(jobs, this::planIndexing);
  }

  private void planIndexing() {
    buffer.clear();
    if (layout.spec.tracksBuild()) {
      memory.grow(rowCount);
      matched = new boolean[rowCount];
    }
    List<Runnable> jobs = List.of();
    if (layout.storedKeys.length > 0) {
      index = new JoinIndex(keys(), layout, memory);
      jobs = index.fillingJobs(lanes());
    }
    indexing = stage(jobs, () -> {});
  }

  private int lanes() {
    return rowCount < PARALLEL_ROWS ? 1 : context.threads();
  }

  private Stage stage(List<Runnable> jobs, Runnable finish) {
    return new Stage(
        context.profile(plan, Lanes.ofJobs(jobs, lanes())), context.statement(), finish);
  }

  private Batch keys() {
    return Batch.dense(
        rowCount,
        Arrays.stream(layout.storedKeys).mapToObj(i -> columns[i]).toArray(Vector[]::new));
  }

  /** The values of one key, for the probe side's scans, which start only after the build. */
  @Nullable KeyFilter keyFilter(int key) {
    KeyFilter known = keyFilters[key];
    return known != null ? known : makeKeyFilter(key);
  }

  private synchronized @Nullable KeyFilter makeKeyFilter(int key) {
    if (keyFilters[key] == null
        && index != null
        && columns[layout.storedKeys[key]] instanceof LongVector values) {
      KeyFilter shared = index.singleKeyBitmap();
      keyFilters[key] = shared != null ? shared : KeyFilter.of(values, memory);
    }
    return keyFilters[key];
  }

  /** The same as they are, for a probe side that looks them up in an index. */
  @Nullable Vector keyValues(int key) {
    return index == null ? null : columns[layout.storedKeys[key]];
  }

  boolean hasNullKey() {
    Vector key = keys().column(0);
    return key.nulls() != null && IntStream.range(0, rowCount).anyMatch(key::isNull);
  }

  int rowCount() {
    return rowCount;
  }

  Vector column(int column) {
    return columns[column];
  }

  @Nullable JoinIndex index() {
    return index;
  }

  boolean[] matched() {
    return matched;
  }

  /** Gives true to the last lane whose probe rows end, which then sees every lane's matches. */
  boolean finishProbing() {
    return probing.decrementAndGet() == 0;
  }
}
