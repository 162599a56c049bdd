package io.minisql.storage.disk.codec;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link Encoder} wrote, from bytes that have passed their checksum. The stream's
 * failures are thrown unchecked.
 */
public final class Decoder {
  private final InputStream source;
  private final byte[] buffer = new byte[4096];
  private int position;
  private int limit;

  public Decoder(InputStream source) {
    this.source = source;
  }

  public boolean hasMore() {
    if (position == limit) {
      try {
        limit = Math.max(0, source.read(buffer));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      position = 0;
    }
    return position < limit;
  }

  public long getLong() {
    long bits = 0;
    for (int shift = 0; ; shift += 7) {
      int next = getByte();
      bits |= (long) (next & 0x7F) << shift;
      if (next >= 0) {
        return (bits >>> 1) ^ -(bits & 1);
      }
    }
  }

  public int getInt() {
    return Math.toIntExact(getLong());
  }

  public boolean getBoolean() {
    return getByte() == Tags.TRUE;
  }

  public String getText() {
    return Objects.requireNonNull(getOptionalText());
  }

  public @Nullable String getOptionalText() {
    Object text = getValue();
    return text == null ? null : text.toString();
  }

  public <T> List<T> getList(Supplier<T> reader) {
    List<T> items = new ArrayList<>();
    for (int left = getInt(); left > 0; left--) {
      items.add(reader.get());
    }
    return List.copyOf(items);
  }

  public long[] getRuns() {
    long[] numbers = new long[getInt()];
    long next = 0;
    for (int at = 0; at < numbers.length; ) {
      next += getLong();
      for (int left = getInt(); left > 0; left--) {
        numbers[at++] = next++;
      }
    }
    return numbers;
  }

  public @Nullable Object getValue() {
    return valueAfter(getByte());
  }

  public Vector getColumn(int rowCount, DataType type) {
    VectorBuilder column = new VectorBuilder(type, rowCount);
    for (int row = 0; row < rowCount; row++) {
      int tag = getByte();
      if (tag == Tags.LONG) {
        column.appendLong(getLong());
      } else {
        column.append(valueAfter(tag));
      }
    }
    return column.build();
  }

  int getByte() {
    requireMore();
    return buffer[position++];
  }

  private @Nullable Object valueAfter(int tag) {
    return switch (tag) {
      case Tags.NULL -> null;
      case Tags.FALSE, Tags.TRUE -> Boolean.valueOf(tag == Tags.TRUE);
      case Tags.LONG -> Long.valueOf(getLong());
      case Tags.DOUBLE -> Double.valueOf(Double.longBitsToDouble(getLong()));
      case Tags.BYTES -> Bytes.of(getBytes());
      case Tags.DECIMAL -> {
        int scale = getInt();
        yield new BigDecimal(new BigInteger(getBytes()), scale);
      }
      case Tags.LIST -> {
        @Nullable Object[] members = new Object[getInt()];
        for (int i = 0; i < members.length; i++) {
          members[i] = getValue();
        }
        yield Arrays.asList(members);
      }
      default -> throw new IllegalArgumentException("a value has the unknown tag " + tag);
    };
  }

  private byte[] getBytes() {
    byte[] bytes = new byte[getInt()];
    for (int done = 0; done < bytes.length; ) {
      requireMore();
      int count = Math.min(bytes.length - done, limit - position);
      System.arraycopy(buffer, position, bytes, done, count);
      position += count;
      done += count;
    }
    return bytes;
  }

  private void requireMore() {
    if (!hasMore()) {
      throw new UncheckedIOException(new EOFException("it ends early"));
    }
  }
}
