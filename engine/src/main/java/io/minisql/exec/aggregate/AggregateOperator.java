package io.minisql.exec.aggregate;

import io.minisql.exec.Slices;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Operator;
import io.minisql.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Decides when one lane's groups are handed on. */
final class AggregateOperator implements Operator {
  private final Operator input;
  private final Aggregator aggregator;
  private final Lane lane;
  private final boolean clusteredByMorsel;
  private final int batchRows;
  private @Nullable Operator output;
  private boolean inputEnded;

  /** Input that is clustered by morsel announces each with an empty batch. */
  AggregateOperator(
      Operator input, Aggregator aggregator, Lane lane, boolean clusteredByMorsel, int batchRows) {
    this.input = input;
    this.aggregator = aggregator;
    this.lane = lane;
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
      aggregator.add(batch);
    }
    inputEnded = batch == null;
    boolean morselEnded = lane.morsel() != morsel;
    if (inputEnded || aggregator.isFull(morselEnded) || (clusteredByMorsel && morselEnded)) {
      output = new Slices(aggregator.flush(), batchRows);
    }
    return Batch.EMPTY;
  }
}
