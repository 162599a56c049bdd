package io.minisql.storage.rows;

import io.minisql.source.Segment;
import io.minisql.storage.journal.RowIds;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The blocks of one table, in row id order. Ids start at 1 and are never reused. */
public final class RowStore {
  private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final List<DataType> types;
  private final RowStatistics statistics = new RowStatistics(this);
  private final Claims claims = new Claims();
  private volatile Block[] blocks = {};
  private @Nullable TailBlock tail;
  private long nextId = 1;
  private long lastChange;
  private int unsealedBlocks;
  private boolean untidy;
  // What scans last saw. A race between them only changes when the tail is sealed.
  private long scannedNextId;
  private long scannedSince;

  public RowStore(List<DataType> types) {
    this.types = types;
  }

  public List<DataType> types() {
    return types;
  }

  public Claims claims() {
    return claims;
  }

  public List<Block> blocks() {
    return Arrays.asList(blocks);
  }

  /** The only block that could hold a row, or null. */
  public @Nullable Block blockNear(long rowId) {
    Block[] all = blocks;
    int low = 0;
    int high = all.length - 1;
    if (high >= 0 && all[high].firstId() <= rowId) {
      return all[high];
    }
    while (low <= high) {
      int middle = (low + high) >>> 1;
      if (all[middle].firstId() <= rowId) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return high < 0 ? null : all[high];
  }

  /** The block of a row that is not dead. */
  public Block blockOf(long rowId) {
    return Objects.requireNonNull(blockNear(rowId));
  }

  public boolean isVisible(long rowId, Visibility visibility) {
    Block block = blockNear(rowId);
    int position = block == null ? -1 : block.positionOf(rowId);
    return block != null && position >= 0 && visibility.sees(block, position);
  }

  /** The values of a row that is not dead. */
  public @Nullable Object[] fetch(long rowId) {
    Block block = blockOf(rowId);
    int position = block.positionOf(rowId);
    @Nullable Object[] row = new Object[types.size()];
    for (int column = 0; column < row.length; column++) {
      row[column] = block.get(position, column);
    }
    return row;
  }

  /** Some columns of rows that are not dead. The column after the last holds the row ids. */
  public Batch gather(long[] rowIds, int count, int[] columns) {
    Block[] homes = new Block[count];
    int[] positions = new int[count];
    for (int row = 0; row < count; row++) {
      homes[row] = blockOf(rowIds[row]);
      positions[row] = homes[row].positionOf(rowIds[row]);
    }
    Vector[] vectors = new Vector[columns.length];
    for (int index = 0; index < columns.length; index++) {
      int column = columns[index];
      if (column == types.size()) {
        vectors[index] = LongVector.of(Arrays.copyOf(rowIds, count));
        continue;
      }
      VectorBuilder values = new VectorBuilder(types.get(column), count);
      for (int row = 0; row < count; row++) {
        values.append(homes[row].get(positions[row], column));
      }
      vectors[index] = values.build();
    }
    return Batch.dense(count, vectors);
  }

  /** Adds a row to the tail, and gives its id. */
  public long append(@Nullable Object[] row, long mark) {
    TailBlock open = tail;
    if (open != null && !open.shouldClose()) {
      open.append(row, mark);
    } else {
      TailBlock fresh = new TailBlock(types, nextId);
      fresh.append(row, mark);
      add(fresh);
      tail = fresh;
    }
    return nextId++;
  }

  /** Adds a finished segment, and gives the first of its consecutive ids. */
  public long append(Segment segment, long mark) {
    Block block = new SealedBlock(types, segment, RowIds.range(nextId, segment.rowCount()));
    for (int position = 0; position < segment.rowCount(); position++) {
      block.created().set(position, mark);
    }
    add(block);
    nextId += segment.rowCount();
    return block.firstId();
  }

  /** Adds committed rows under the ids that they had before. */
  void restore(Block block) {
    add(block);
    nextId = block.ids().last() + 1;
  }

  /** Makes later rows take ids above this one. */
  void skipPast(long rowId) {
    nextId = Math.max(nextId, rowId + 1);
  }

  private void add(Block block) {
    closeTail();
    Block[] longer = Arrays.copyOf(blocks, blocks.length + 1);
    longer[longer.length - 1] = block;
    blocks = longer;
  }

  public void closeTail() {
    if (tail != null) {
      tail = null;
      unsealedBlocks++;
      untidy = true;
    }
  }

  /** Notes a scan, and says whether scans have found the same open tail for a while. */
  public boolean isTailIdle() {
    if (tail == null) {
      return false;
    }
    long now = System.nanoTime();
    if (scannedNextId != nextId) {
      scannedNextId = nextId;
      scannedSince = now;
    }
    return now - scannedSince > IDLE_NANOS;
  }

  boolean isOpen(Block block) {
    return block == tail;
  }

  /** Puts new blocks in the place of some neighbouring ones. */
  void replace(List<Block> old, List<Block> fresh) {
    List<Block> all = new ArrayList<>(blocks());
    int start = all.indexOf(old.get(0));
    all.subList(start, start + old.size()).clear();
    all.addAll(start, fresh);
    blocks = all.toArray(new Block[0]);
    unsealedBlocks -= (int) old.stream().filter(TailBlock.class::isInstance).count();
  }

  public void bury(Block block, int position) {
    block.bury(position);
    untidy |= block != tail && Compactor.isWasteful(block);
  }

  /** Whether there is new work for compaction since this was last asked. */
  public boolean takeUntidy() {
    boolean was = untidy;
    untidy = false;
    return was;
  }

  /** How many closed tails wait to be sealed. */
  public int unsealedBlocks() {
    return unsealedBlocks;
  }

  /** The time of the last commit that changed a row. A snapshot sees those before its own time. */
  public long lastChange() {
    return lastChange;
  }

  public void changedAt(long time) {
    lastChange = time;
  }

  /** The rows that are not dead, committed or not. */
  public long estimatedRows() {
    long rows = 0;
    for (Block block : blocks) {
      rows += block.liveRows();
    }
    return rows;
  }

  public RowStatistics statistics() {
    return statistics;
  }
}
