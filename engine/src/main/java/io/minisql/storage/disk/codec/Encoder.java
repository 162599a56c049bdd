package io.minisql.storage.disk.codec;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Writes what {@link Decoder} reads. The stream's failures are thrown unchecked. */
public final class Encoder {
  private static final int MAX_NUMBER_BYTES = 10;

  private final OutputStream target;
  private final byte[] buffer = new byte[4096];
  private int size;

  public Encoder(OutputStream target) {
    this.target = target;
  }

  /** Seven bits a byte, lowest first, with the sign in the lowest bit. */
  public Encoder putLong(long value) {
    if (size > buffer.length - MAX_NUMBER_BYTES) {
      flush();
    }
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      buffer[size++] = (byte) (rest | 0x80);
    }
    buffer[size++] = (byte) rest;
    return this;
  }

  public Encoder putBoolean(boolean value) {
    return putByte(value ? Tags.TRUE : Tags.FALSE);
  }

  public Encoder putText(@Nullable String text) {
    return putValue(text == null ? null : Bytes.of(text));
  }

  public <T> Encoder putList(List<T> items, Consumer<T> writer) {
    putLong(items.size());
    items.forEach(writer);
    return this;
  }

  /** Numbers as runs of consecutive ones: the count, then each run's gap and length. */
  public Encoder putRuns(int count, IntToLongFunction numbers) {
    putLong(count);
    long expected = 0;
    for (int from = 0, to; from < count; from = to) {
      long first = numbers.applyAsLong(from);
      to = from + 1;
      while (to < count && numbers.applyAsLong(to) == first + (to - from)) {
        to++;
      }
      putLong(first - expected).putLong(to - from);
      expected = first + (to - from);
    }
    return this;
  }

  /** A boxed value. */
  public Encoder putValue(@Nullable Object value) {
    if (value == null) {
      return putByte(Tags.NULL);
    } else if (value instanceof Boolean truth) {
      return putBoolean(truth);
    } else if (value instanceof Long number) {
      return putByte(Tags.LONG).putLong(number);
    } else if (value instanceof Double number) {
      return putByte(Tags.DOUBLE).putLong(Double.doubleToLongBits(number));
    } else if (value instanceof Bytes bytes) {
      return putByte(Tags.BYTES).putBytes(bytes);
    } else if (value instanceof BigDecimal number) {
      return putByte(Tags.DECIMAL)
          .putLong(number.scale())
          .putBytes(Bytes.of(number.unscaledValue().toByteArray()));
    }
    List<?> members = (List<?>) value;
    putByte(Tags.LIST).putLong(members.size());
    members.forEach(this::putValue);
    return this;
  }

  /** Some values of a vector. Booleans and decimals that it holds as longs stay longs. */
  public void putColumn(Vector column, Selection rows, DataType type) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.row(i);
      if (column instanceof LongVector integers && !column.isNull(row)) {
        putByte(Tags.LONG).putLong(integers.getLong(row));
      } else {
        putValue(column.get(row, type));
      }
    }
  }

  /** Hands everything so far to the stream. */
  public void flush() {
    int length = size;
    size = 0;
    write(buffer, 0, length);
  }

  Encoder putByte(int value) {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = (byte) value;
    return this;
  }

  private Encoder putBytes(Bytes bytes) {
    putLong(bytes.length());
    if (bytes.length() > buffer.length - size) {
      flush();
      write(bytes.array(), bytes.offset(), bytes.length());
    } else {
      System.arraycopy(bytes.array(), bytes.offset(), buffer, size, bytes.length());
      size += bytes.length();
    }
    return this;
  }

  private void write(byte[] bytes, int offset, int length) {
    try {
      target.write(bytes, offset, length);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
