package io.minisql.format.parquet.write;

import io.minisql.vector.LongVector;
import io.minisql.vector.ObjectVector;
import io.minisql.vector.Selection;
import io.minisql.vector.StringVector;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Encodes UUIDs and decimals of more than 18 digits in 128 bits, most significant byte first. */
final class WideEncoder implements ValueEncoder {
  static final int WIDTH = 16;

  private final ByteBuffer values;
  private final boolean signed;

  WideEncoder(Vector source, Selection present) {
    values = ByteBuffer.allocate(Math.multiplyExact(present.count(), WIDTH));
    signed = !(source instanceof StringVector);
    for (int i = 0; i < present.count(); i++) {
      if (source instanceof LongVector integers) {
        long value = integers.getLong(present.row(i));
        values.putLong(value >> 63).putLong(value);
      } else if (source instanceof StringVector texts) {
        UUID value = UUID.fromString(texts.getBytes(present.row(i)).toString());
        values.putLong(value.getMostSignificantBits()).putLong(value.getLeastSignificantBits());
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
    long flip = signed ? 0 : Long.MIN_VALUE;
    int order =
        Long.compare(values.getLong(left * WIDTH) ^ flip, values.getLong(right * WIDTH) ^ flip);
    return order != 0
        ? order
        : Long.compareUnsigned(
            values.getLong(left * WIDTH + Long.BYTES), values.getLong(right * WIDTH + Long.BYTES));
  }
}
