package io.minisql.format.parquet.write;

import io.minisql.type.Hashing;
import io.minisql.type.Values;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.ObjectVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Encodes booleans, integers and floating-point numbers, each held as its stored bits. */
final class NumberEncoder implements ValueEncoder {
  private static final int MAX_ENTRIES = 1 << 15;

  private final PrimitiveTypeName storage;
  private final long[] values;
  private long[] plain;
  private int @Nullable [] codes;

  NumberEncoder(Vector source, Selection present, PrimitiveTypeName storage) {
    this.storage = storage;
    values = new long[present.count()];
    if (source instanceof LongVector integers) {
      integers.read(present, values);
    } else if (source instanceof DoubleVector numbers) {
      readBits(numbers, present);
    } else {
      Arrays.setAll(values, i -> Values.toLong(((ObjectVector) source).getObject(present.row(i))));
    }
    plain = values;
    if (storage != PrimitiveTypeName.BOOLEAN && values.length >= VALUES_PER_ENTRY) {
      tryDictionary();
    }
  }

  private void readBits(DoubleVector numbers, Selection present) {
    boolean narrow = storage == PrimitiveTypeName.FLOAT;
    for (int i = 0; i < values.length; i++) {
      double value = numbers.getDouble(present.row(i));
      values[i] = narrow ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
    }
  }

  private void tryDictionary() {
    long[] entries = new long[Math.min(MAX_ENTRIES, values.length / VALUES_PER_ENTRY)];
    // Open addressing. A slot holds a code plus 1.
    int[] slots = new int[Integer.highestOneBit(entries.length) * 4];
    int mask = slots.length - 1;
    int[] found = new int[values.length];
    int size = 0;
    for (int i = 0; i < values.length; i++) {
      long value = values[i];
      int at = (int) Hashing.mix(value) & mask;
      while (slots[at] != 0 && entries[slots[at] - 1] != value) {
        at = (at + 1) & mask;
      }
      if (slots[at] == 0) {
        if (size == entries.length || ValueEncoder.isTooVaried(size, i, values.length)) {
          return;
        }
        entries[size++] = value;
        slots[at] = size;
      }
      found[i] = slots[at] - 1;
    }
    codes = found;
    plain = Arrays.copyOf(entries, size);
  }

  @Override
  public int @Nullable [] codes() {
    return codes;
  }

  @Override
  public int plainCount() {
    return plain.length;
  }

  @Override
  public void putPlain(int from, int to, PageBuffer page) {
    ByteBuffer target = page.room((to - from) * Long.BYTES);
    switch (storage) {
      case BOOLEAN -> {
        for (int first = from; first < to; first += Byte.SIZE) {
          int bits = 0;
          for (int i = first; i < Math.min(to, first + Byte.SIZE); i++) {
            bits |= (int) plain[i] << (i - first);
          }
          target.put((byte) bits);
        }
      }
      case INT32, FLOAT -> {
        for (int i = from; i < to; i++) {
          target.putInt((int) plain[i]);
        }
      }
      default -> {
        target.asLongBuffer().put(plain, from, to - from);
        target.position(target.position() + (to - from) * Long.BYTES);
      }
    }
  }

  @Override
  public void observe(int from, int to, Statistics<?> statistics) {
    // One at a time, since the library has its own rules for NaN and the two zeros.
    if (storage == PrimitiveTypeName.DOUBLE) {
      for (int i = from; i < to; i++) {
        statistics.updateStats(Double.longBitsToDouble(values[i]));
      }
    } else if (storage == PrimitiveTypeName.FLOAT) {
      for (int i = from; i < to; i++) {
        statistics.updateStats(Float.intBitsToFloat((int) values[i]));
      }
    } else if (from < to) {
      long min = values[from];
      long max = min;
      for (int i = from; i < to; i++) {
        min = Math.min(min, values[i]);
        max = Math.max(max, values[i]);
      }
      observeInteger(min, statistics);
      observeInteger(max, statistics);
    }
  }

  private void observeInteger(long value, Statistics<?> statistics) {
    switch (storage) {
      case BOOLEAN -> statistics.updateStats(value != 0);
      // Exact, so that a value which does not fit is an error and never a wrong number.
      case INT32 -> statistics.updateStats(Math.toIntExact(value));
      default -> statistics.updateStats(value);
    }
  }
}
