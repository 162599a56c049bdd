package io.minisql.storage.rows;

import io.minisql.type.Bytes;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import io.minisql.vector.BytesVector;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.ObjectVector;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A column of the tail. One thread appends while any others read rows that were published to them:
 * a written slot never changes, and an array is replaced only by a longer copy.
 */
final class GrowingColumn {
  private final DataType type;
  private final Carrier carrier;
  private int capacity;
  // Only the arrays of the type's carrier have any length.
  private volatile long[] longs = {};
  private volatile double[] doubles = {};
  private volatile int[] offsets = {0};
  private volatile byte[] data = {};
  private volatile boolean @Nullable [] nulls;
  // Also takes over from the longs when a decimal outgrows them.
  private volatile @Nullable Object @Nullable [] objects;

  GrowingColumn(DataType type) {
    this.type = type;
    this.carrier = type.carrier();
    this.objects = carrier == Carrier.OBJECT ? new Object[0] : null;
  }

  void grow(int rows) {
    capacity = rows;
    boolean[] flags = nulls;
    if (flags != null) {
      nulls = Arrays.copyOf(flags, rows);
    }
    @Nullable Object[] boxed = objects;
    if (boxed != null) {
      objects = Arrays.copyOf(boxed, rows);
    } else if (carrier == Carrier.LONG) {
      longs = Arrays.copyOf(longs, rows);
    } else if (carrier == Carrier.DOUBLE) {
      doubles = Arrays.copyOf(doubles, rows);
    } else {
      offsets = Arrays.copyOf(offsets, rows + 1);
    }
  }

  /** Writes the first row that is not yet published, and gives the bytes of text that it took. */
  int put(int row, @Nullable Object value) {
    boolean[] flags = nulls;
    if (flags == null && value == null) {
      flags = new boolean[capacity];
      nulls = flags;
    }
    if (flags != null) {
      flags[row] = value == null;
    }
    if (carrier == Carrier.BYTES) {
      return putBytes(row, value == null ? Bytes.EMPTY : (Bytes) value);
    }
    if (value == null) {
      return 0;
    }
    if (objects == null && value instanceof BigDecimal number && !Values.fitsLong(number)) {
      switchToObjects(row);
    }
    @Nullable Object[] boxed = objects;
    if (boxed != null) {
      boxed[row] = value;
    } else if (carrier == Carrier.LONG) {
      longs[row] = Values.toLong(value);
    } else {
      doubles[row] = (Double) value;
    }
    return 0;
  }

  private int putBytes(int row, Bytes value) {
    int[] ends = offsets;
    int start = ends[row];
    int end = Math.addExact(start, value.length());
    byte[] text = data;
    if (end > text.length) {
      text = Arrays.copyOf(text, Math.max(end, 2 * text.length));
      data = text;
    }
    System.arraycopy(value.array(), value.offset(), text, start, value.length());
    ends[row + 1] = end;
    return value.length();
  }

  private void switchToObjects(int rows) {
    @Nullable Object[] boxed = new Object[capacity];
    for (int row = 0; row < rows; row++) {
      boxed[row] = Values.fromLong(longs[row], type);
    }
    objects = boxed;
  }

  @Nullable Object get(int row) {
    boolean[] flags = nulls;
    if (flags != null && flags[row]) {
      return null;
    }
    @Nullable Object[] boxed = objects;
    if (boxed != null) {
      return boxed[row];
    }
    if (carrier == Carrier.BYTES) {
      int[] ends = offsets;
      return new Bytes(data, ends[row], ends[row + 1] - ends[row]);
    }
    return carrier == Carrier.LONG ? Values.fromLong(longs[row], type) : (Object) doubles[row];
  }

  /** The first rows, without a copy. */
  Vector vector(int rows) {
    @Nullable Object[] boxed = objects;
    if (boxed != null) {
      return new ObjectVector(boxed, rows, nulls);
    }
    return switch (carrier) {
      case LONG -> new LongVector(longs, rows, nulls, null);
      case DOUBLE -> new DoubleVector(doubles, rows, nulls);
      default -> new BytesVector(data, offsets, rows, nulls);
    };
  }
}
