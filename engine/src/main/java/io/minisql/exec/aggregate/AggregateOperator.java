package io.minisql.exec.aggregate;

import io.minisql.exec.Slices;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Operator;
import io.minisql.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Feeds one lane's aggregator, and hands its groups on. */
final class AggregateOperator implements Operator {
  private final Operator input;
  private final Aggregator aggregator;
  private final Lane lane;
  private final @Nullable PartialPolicy partial;
  private final boolean clusteredByMorsel;
  private final int batchRows;
  private @Nullable Operator output;
  private boolean inputEnded;

  /** Input that is clustered by morsel announces each with an empty batch. */
  AggregateOperator(
      Operator input,
      Aggregator aggregator,
      Lane lane,
      @Nullable PartialPolicy partial,
      boolean clusteredByMorsel,
      int batchRows) {
    this.input = input;
    this.aggregator = aggregator;
    this.lane = lane;
    this.partial = partial;
    this.clusteredByMorsel = clusteredByMorsel;
    this.batchRows = batchRows;
  }

  @Override
  public @Nullable Batch next() {
    Batch groups = output == null ? null : output.next();
    if (groups != null || inputEnded) {
      return groups;
    }
    output = null;
    int morsel = lane.morsel();
    Batch batch = input.next();
    if (batch != null && !batch.isEmpty()) {
      if (partial != null && partial.passes(batch.rowCount())) {
        return aggregator.eachRowAlone(batch);
      }
      aggregator.add(batch);
    }
    inputEnded = batch == null;
    if (inputEnded || isFull(lane.morsel() != morsel)) {
      output = new Slices(aggregator.flush(), batchRows);
    }
    return Batch.EMPTY;
  }

  private boolean isFull(boolean morselEnded) {
    GroupTable table = aggregator.table();
    return table != null
        && ((clusteredByMorsel && morselEnded)
            || (partial != null && partial.shouldFlush(table, morselEnded)));
  }
}
