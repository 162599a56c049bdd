package io.minisql.exec.window;

import io.minisql.exec.RowBuffer;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Operator;
import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds one lane's rows until their partitions are known to be whole, and then has them evaluated.
 */
final class WindowOperator implements Operator {
  private final Operator input;
  private final Lane lane;
  private final boolean clusteredByMorsel;
  private final Function<Batch, Operator> evaluate;
  private final Reservation memory;
  private final RowBuffer buffer;
  private @Nullable Operator output;
  private boolean inputEnded;

  /** Input that is clustered by morsel announces each with an empty batch. */
  WindowOperator(
      Operator input,
      List<DataType> types,
      Lane lane,
      boolean clusteredByMorsel,
      Function<Batch, Operator> evaluate,
      Workspace workspace) {
    this.input = input;
    this.lane = lane;
    this.clusteredByMorsel = clusteredByMorsel;
    this.evaluate = evaluate;
    this.memory = workspace.memory();
    this.buffer = new RowBuffer(types, memory);
  }

  @Override
  public @Nullable Batch next() {
    if (output != null) {
      Batch rows = output.next();
      if (rows != null) {
        return rows;
      }
      output = null;
      memory.resize(0);
    }
    if (inputEnded) {
      return null;
    }
    int morsel = lane.morsel();
    Batch batch = input.next();
    inputEnded = batch == null;
    if (batch != null && !batch.isEmpty()) {
      buffer.add(batch, 0);
    } else if ((inputEnded || (clusteredByMorsel && lane.morsel() != morsel))
        && buffer.rowCount() > 0) {
      output = evaluate.apply(buffer.drain());
    }
    return Batch.EMPTY;
  }
}
