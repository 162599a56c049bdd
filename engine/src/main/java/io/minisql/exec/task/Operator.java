package io.minisql.exec.task;

import io.minisql.vector.Batch;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One lane's instance of a physical operator. */
@FunctionalInterface
public interface Operator {
  /**
   * Does a batch's worth of work. Gives rows; an empty batch if it has none yet, which a parent
   * returns as it is; or null at the end, after which it is not called again.
   */
  @Nullable Batch next();

  /** The operator that changes each batch of this one. */
  default Operator map(UnaryOperator<Batch> change) {
    return () -> {
      Batch batch = next();
      return batch == null || batch.isEmpty() ? batch : change.apply(batch);
    };
  }

  /** The operator that hands every batch to a consumer, and yields nothing. */
  default Operator drainTo(Consumer<Batch> consumer) {
    return map(
        batch -> {
          consumer.accept(batch);
          return Batch.EMPTY;
        });
  }
}
