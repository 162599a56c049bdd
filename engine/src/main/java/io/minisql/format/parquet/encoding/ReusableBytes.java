package io.minisql.format.parquet.encoding;

import io.minisql.error.SqlError;
import io.minisql.memory.Reservation;
import java.util.Arrays;

/** An array that is kept from one use to the next, and grows when a use needs more. */
public final class ReusableBytes {
  private static final int MAX_LENGTH = Integer.MAX_VALUE - 2 * PageBytes.PADDING;

  private byte[] array = new byte[PageBytes.PADDING];

  public byte[] array() {
    return array;
  }

  /** The array with its content, with room for this length and {@link PageBytes#PADDING} more. */
  public byte[] ensure(long length, Reservation memory) {
    if (length > array.length - PageBytes.PADDING) {
      if (length > MAX_LENGTH) {
        throw SqlError.LIMIT_EXCEEDED.with("One column held in memory", "2 GB");
      }
      long grown = Math.min(MAX_LENGTH, Math.max(length + length / 8, 2L * array.length));
      memory.grow(grown - array.length);
      array = Arrays.copyOf(array, (int) grown + PageBytes.PADDING);
    }
    return array;
  }
}
