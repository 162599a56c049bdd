package io.minisql.format.parquet.write;

import io.minisql.vector.LongVector;
import io.minisql.vector.ObjectVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Encodes decimals of more than 18 digits as 128-bit integers, most significant byte first. */
final class WideDecimalEncoder implements ValueEncoder {
  private static final int WIDTH = ParquetTypes.WIDE_DECIMAL_BYTES;

  private final ByteBuffer values;

  WideDecimalEncoder(Vector source, Selection present) {
    values = ByteBuffer.allocate(Math.multiplyExact(present.count(), WIDTH));
    for (int i = 0; i < present.count(); i++) {
      if (source instanceof LongVector integers) {
        long value = integers.getLong(present.row(i));
        values.putLong(value >> 63).putLong(value);
      } else {
        BigDecimal value = (BigDecimal) ((ObjectVector) source).getObject(present.row(i));
        BigInteger unscaled = value.unscaledValue();
        values
            .putLong(unscaled.shiftRight(Long.SIZE).longValueExact())
            .putLong(unscaled.longValue());
      }
    }
  }

  @Override
  public int @Nullable [] codes() {
    return null;
  }

  @Override
  public int plainCount() {
    return values.capacity() / WIDTH;
  }

  @Override
  public void putPlain(int from, int to, PageBuffer page) {
    page.room((to - from) * WIDTH).put(values.slice(from * WIDTH, (to - from) * WIDTH));
  }

  @Override
  public void observe(int from, int to, Statistics<?> statistics) {
    if (from == to) {
      return;
    }
    int min = from;
    int max = from;
    for (int i = from; i < to; i++) {
      min = compare(i, min) < 0 ? i : min;
      max = compare(i, max) > 0 ? i : max;
    }
    for (int index : new int[] {min, max}) {
      byte[] bound = new byte[WIDTH];
      values.get(index * WIDTH, bound);
      statistics.updateStats(Binary.fromConstantByteArray(bound));
    }
  }

  private int compare(int left, int right) {
    int order = Long.compare(values.getLong(left * WIDTH), values.getLong(right * WIDTH));
    return order != 0
        ? order
        : Long.compareUnsigned(
            values.getLong(left * WIDTH + Long.BYTES), values.getLong(right * WIDTH + Long.BYTES));
  }
}
