package io.minisql.exec.exchange;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.hash.KeyHasher;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.exec.task.Stage;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.type.Hashing;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a hash exchange. All input is first sorted into partitions; each partition is then a
 * morsel for whichever lane is free, so that the tables built over it stay small.
 */
final class Shuffle {
  private static final int PARTITION_BITS = 5;
  private static final int PARTITIONS = 1 << PARTITION_BITS;

  /** Neighbouring integer keys stay together, which keeps runs whole and copies long. */
  private static final int NEIGHBOUR_BITS = 10;

  private final List<Expression> keys;
  private final List<RowBuffer> partitions;
  private final ExecutionContext context;
  private final PhysicalPlan plan;
  private final int laneCount;
  private final Stage filling;
  private final AtomicInteger nextPartition = new AtomicInteger();
  // Input that never passes one batch is not worth splitting.
  private final List<Batch> unsplit = new ArrayList<>();
  private long unsplitRows;

  Shuffle(PhysicalPlan plan, List<Expression> keys, Lanes input, ExecutionContext context) {
    this.plan = plan;
    this.keys = keys;
    this.context = context;
    this.laneCount = input.count();
    List<DataType> types = RowBuffer.typesOf(plan.output());
    Reservation memory = context.reserve(plan);
    this.partitions =
        Stream.generate(() -> new RowBuffer(types, memory)).limit(PARTITIONS).toList();
    Lanes writers = input.then((lane, rows) -> rows.drainTo(new Writer()::accept));
    this.filling =
        new Stage(context.profile(plan, writers), context.statement(), this::placeUnsplit);
  }

  Lanes output() {
    return new Lanes(
        laneCount, PARTITIONS, false, lane -> filling.then(lane, () -> new Reader(lane)));
  }

  private synchronized boolean holdBack(Batch batch) {
    unsplitRows += batch.rowCount();
    return unsplitRows <= context.batchRows() && unsplit.add(batch);
  }

  private synchronized void placeUnsplit() {
    Consumer<Batch> place =
        unsplitRows <= context.batchRows()
            ? batch -> partitions.get(0).add(batch, 0)
            : new Writer()::split;
    unsplit.forEach(place);
    unsplit.clear();
  }

  /** Input that was sorted on one integer key then still is, within each partition. */
  private List<Batch> inKeyOrder(List<Batch> batches) {
    if (!keepsNeighbours() || !(keys.get(0) instanceof BoundReference key)) {
      return batches;
    }
    ToLongFunction<Batch> firstKey = batch -> ((LongVector) batch.column(key.ordinal())).getLong(0);
    return batches.stream().sorted(Comparator.comparingLong(firstKey)).toList();
  }

  private boolean keepsNeighbours() {
    return ((Partitioning.Hash) plan.outputPartitioning()).keepsNeighbours()
        && keys.size() == 1
        && keys.get(0).dataType().isInteger();
  }

  private final class Writer {
    private final Projection toKeys = new Projection(keys, context.kernelOptions(plan));
    private final KeyHasher hasher = new KeyHasher();
    private long[] hashes = {};

    void accept(Batch batch) {
      if (!holdBack(batch)) {
        split(batch);
      }
    }

    void split(Batch batch) {
      int count = batch.rowCount();
      if (hashes.length < count) {
        hashes = new long[count];
      }
      hash(toKeys.apply(batch));
      int[] sizes = new int[PARTITIONS];
      for (int i = 0; i < count; i++) {
        sizes[(int) hashes[i] & (PARTITIONS - 1)]++;
      }
      int[][] positions = new int[PARTITIONS][];
      Arrays.setAll(positions, partition -> new int[sizes[partition]]);
      for (int i = count - 1; i >= 0; i--) {
        int partition = (int) hashes[i] & (PARTITIONS - 1);
        positions[partition][--sizes[partition]] = batch.rows().row(i);
      }
      for (int partition = 0; partition < PARTITIONS; partition++) {
        if (positions[partition].length > 0) {
          partitions.get(partition).add(batch.with(Selection.of(positions[partition])), 0);
        }
      }
    }

    private void hash(Batch keyRows) {
      if (!keepsNeighbours()) {
        hasher.hash(keyRows, hashes);
        return;
      }
      LongVector key = (LongVector) keyRows.column(0);
      key.read(keyRows.rows(), hashes);
      for (int i = 0; i < keyRows.rowCount(); i++) {
        hashes[i] =
            key.isNull(keyRows.rows().row(i)) ? 0 : Hashing.mix(hashes[i] >> NEIGHBOUR_BITS);
      }
    }
  }

  private final class Reader implements Operator {
    private final Lane lane;
    private Iterator<Batch> batches = Collections.emptyIterator();
    private @Nullable RowBuffer current;

    Reader(Lane lane) {
      this.lane = lane;
    }

    @Override
    public @Nullable Batch next() {
      if (batches.hasNext()) {
        return batches.next();
      }
      if (current != null) {
        current.clear();
      }
      int partition = nextPartition.getAndIncrement();
      if (partition >= PARTITIONS) {
        return null;
      }
      current = partitions.get(partition);
      batches = inKeyOrder(current.batches()).iterator();
      lane.startMorsel(partition);
      return Batch.EMPTY;
    }
  }
}
