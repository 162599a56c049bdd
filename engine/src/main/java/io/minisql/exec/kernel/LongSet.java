package io.minisql.exec.kernel;

import io.minisql.exec.hash.KeyBitmap;
import io.minisql.type.Values;
import io.minisql.vector.LongVector;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constants of an IN list as longs: a bitmap if they lie close together, else sorted. */
public final class LongSet {
  private static final int SPARE_BITS = 1 << 16;

  private final long[] sorted;
  private final @Nullable KeyBitmap bitmap;

  private LongSet(long[] sorted) {
    this.sorted = sorted;
    this.bitmap = KeyBitmap.ofIfDense(LongVector.of(sorted), SPARE_BITS);
  }

  /** The values are boxed and in order. A decimal too large for a long can match no long. */
  static LongSet of(List<Object> values) {
    return new LongSet(
        values.stream()
            .filter(value -> !(value instanceof BigDecimal number) || Values.fitsLong(number))
            .mapToLong(Values::toLong)
            .toArray());
  }

  public boolean contains(long value) {
    return bitmap != null ? bitmap.bit(value) != 0 : Arrays.binarySearch(sorted, value) >= 0;
  }
}
