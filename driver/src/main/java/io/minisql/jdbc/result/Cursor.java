package io.minisql.jdbc.result;

import io.minisql.error.MiniSqlException;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.plan.BatchStream;
import io.minisql.vector.Batch;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The batches of a result set, which can be looked into one batch ahead. */
final class Cursor {
  private final BatchStream stream;
  private @Nullable Batch ahead;
  private boolean ended;

  Cursor(BatchStream stream) {
    this.stream = stream;
  }

  /** The next batch, which stays the next; null at the end. */
  @Nullable Batch peek() throws SQLException {
    if (ahead == null && !ended) {
      try {
        ahead = stream.next();
      } catch (MiniSqlException failure) {
        throw SqlExceptions.from(failure);
      }
      ended = ahead == null;
    }
    return ahead;
  }

  @Nullable Batch take() throws SQLException {
    Batch batch = peek();
    ahead = null;
    return batch;
  }

  void close() {
    stream.close();
  }
}
