package io.minisql;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether a statement that failed, and was undone, should run again. */
final class Retries {
  private static final int MAX_ATTEMPTS = 100;

  private int attempts = 1;
  private @Nullable String lastDuplicate;

  /**
   * Returns if it should, and throws what the user is to see if not. A conflict is retried without
   * limit, since each one means that another transaction has got on.
   *
   * @param alone whether the statement was its whole transaction
   * @param seesChanges whether the next attempt would get a new snapshot
   */
  void allowAfter(MiniSqlException failure, boolean alone, boolean seesChanges) {
    boolean again =
        switch (failure.error()) {
          case WRITE_CONFLICT, DEADLOCK -> alone;
          case TABLE_CHANGED -> seesChanges && attempts++ < MAX_ATTEMPTS;
          case ROW_CHANGED -> seesChanges && mayBeRace(failure.getCause());
          default -> false;
        };
    if (!again) {
      boolean wraps = failure.error() == SqlError.ROW_CHANGED;
      throw wraps && failure.getCause() instanceof MiniSqlException cause ? cause : failure;
    }
  }

  /** A key that another transaction took is visible the next time, so a repeat is no race. */
  private boolean mayBeRace(@Nullable Throwable duplicate) {
    if (duplicate == null) {
      return true;
    }
    boolean repeated = Objects.equals(duplicate.getMessage(), lastDuplicate);
    lastDuplicate = duplicate.getMessage();
    return !repeated && attempts++ < MAX_ATTEMPTS;
  }
}
