package io.minisql.function;

import io.minisql.error.SqlError;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The functions that exist only over a window. Every aggregate can stand before OVER too. */
public enum WindowFunction {
  ROW_NUMBER(0, 0),
  RANK(0, 0),
  DENSE_RANK(0, 0),
  PERCENT_RANK(0, 0),
  CUME_DIST(0, 0),
  NTILE(1, 1),
  /** Once bound it has all of its value, its distance and its default. */
  LAG(1, 3),
  LEAD(1, 3),
  /** Once bound it has a position, 1, as {@link #NTH_VALUE} has. */
  FIRST_VALUE(1, 1),
  /** Once bound it has a position that counts from the frame's end, which serves FROM LAST. */
  LAST_VALUE(1, 1),
  NTH_VALUE(2, 2),
  /** The analyzer writes it in terms of {@code sum}. */
  RATIO_TO_REPORT(1, 1);

  private final int minArguments;
  private final int maxArguments;

  WindowFunction(int minArguments, int maxArguments) {
    this.minArguments = minArguments;
    this.maxArguments = maxArguments;
  }

  public static @Nullable WindowFunction named(String name) {
    for (WindowFunction function : values()) {
      if (function.name().equalsIgnoreCase(name)) {
        return function;
      }
    }
    return null;
  }

  public void checkArgumentCount(int count) {
    if (count < minArguments || count > maxArguments) {
      String range = minArguments + (minArguments == maxArguments ? "" : " to " + maxArguments);
      throw SqlError.TYPE_MISMATCH.with(
          this
              + " takes "
              + range
              + (maxArguments == 1 ? " argument" : " arguments")
              + ", not "
              + count);
    }
  }

  /** Whether it gives its first argument's value in some other row. */
  public boolean picksValue() {
    return this == LAG || this == LEAD || readsFrame();
  }

  public boolean readsFrame() {
    return this == FIRST_VALUE || this == LAST_VALUE || this == NTH_VALUE;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
