package io.minisql.storage.rows;

import io.minisql.source.Segment;
import io.minisql.storage.journal.RowIds;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring rows of a table, with their stamps. Once compaction has replaced a block its stamps
 * stop changing, which is still right for every scan that began before.
 */
public abstract sealed class Block permits SealedBlock, TailBlock {
  private final long firstId;
  private final Stamps created;
  private final Stamps deleted;

  private int deadRows;

  Block(long firstId, int capacity) {
    this.firstId = firstId;
    this.created = new Stamps(capacity);
    this.deleted = new Stamps(capacity);
  }

  public final long firstId() {
    return firstId;
  }

  /** Who inserted each row; 0 once everybody sees that. */
  public final Stamps created() {
    return created;
  }

  /** Who deleted each row, or replaced it by a newer version. */
  public final Stamps deleted() {
    return deleted;
  }

  /** Gives up a row that nobody can see and no index holds. */
  public final void bury(int position) {
    deleted.set(position, Author.DEAD);
    created.set(position, 0);

    deadRows++;
  }

  public final boolean isDead(int position) {
    return deleted.get(position) == Author.DEAD;
  }

  final int deadRows() {
    return deadRows;
  }

  final int liveRows() {
    return size() - deadRows;
  }

  final void copyStamps(int position, Block source, int sourcePosition) {
    if (source.isDead(sourcePosition)) {
      bury(position);
    } else {
      created.set(position, source.created.get(sourcePosition));
      deleted.set(position, source.deleted.get(sourcePosition));
    }
  }

  public abstract int size();

  /** The ids of the rows so far. */
  public abstract RowIds ids();

  /** Where a row is, or a negative number. */
  public abstract int positionOf(long rowId);

  public abstract @Nullable Object get(int position, int column);

  /** The rows so far, whatever their stamps. */
  public abstract Segment segment();
}
