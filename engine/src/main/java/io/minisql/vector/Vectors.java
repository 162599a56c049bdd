package io.minisql.vector;

import io.minisql.error.SqlError;
import io.minisql.type.Bytes;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Operations on whole vectors of any layout. */
public final class Vectors {
  /** A dictionary up to this size is cheap to keep and to copy, however few rows use it. */
  private static final int SMALL_DICTIONARY = 1024;

  private Vectors() {}

  public static Vector nulls(DataType type, int count) {
    VectorBuilder builder = new VectorBuilder(type, count);
    for (int i = 0; i < count; i++) {
      builder.appendNull();
    }
    return builder.build();
  }

  /** SQL order of two values that are not NULL, from vectors of one type. */
  public static int compare(Vector left, int leftRow, Vector right, int rightRow, DataType type) {
    if (left instanceof LongVector first && right instanceof LongVector second) {
      return Long.compare(first.getLong(leftRow), second.getLong(rightRow));
    } else if (left instanceof StringVector first && right instanceof StringVector second) {
      return first.getBytes(leftRow).compareTo(second.getBytes(rightRow));
    } else if (left instanceof DoubleVector first && right instanceof DoubleVector second) {
      return Values.compareDoubles(first.getDouble(leftRow), second.getDouble(rightRow));
    }
    return Values.compare(left.get(leftRow, type), right.get(rightRow, type));
  }

  /** Reports each index at which two selections of one type differ. NULL equals NULL. */
  public static void forEachDistinct(
      Vector left,
      Selection leftRows,
      Vector right,
      Selection rightRows,
      DataType type,
      IntConsumer action) {
    for (int i = 0; i < leftRows.count(); i++) {
      int leftRow = leftRows.row(i);
      int rightRow = rightRows.row(i);
      boolean same;
      if (left.isNull(leftRow) || right.isNull(rightRow)) {
        same = left.isNull(leftRow) == right.isNull(rightRow);
      } else if (left instanceof LongVector first && right instanceof LongVector second) {
        same = first.getLong(leftRow) == second.getLong(rightRow);
      } else if (left instanceof StringVector first && right instanceof BytesVector second) {
        same = sameBytes(first, leftRow, second, rightRow);
      } else {
        same = compare(left, leftRow, right, rightRow, type) == 0;
      }
      if (!same) {
        action.accept(i);
      }
    }
  }

  private static boolean sameBytes(
      StringVector left, int leftRow, BytesVector right, int rightRow) {
    int entry = left instanceof DictionaryVector coded ? coded.code(leftRow) : leftRow;
    return dictionaryOf(left).getBytes(entry).sameAs(right.getBytes(rightRow));
  }

  /** A column's selected rows, in a vector that keeps no large dictionary alive for their sake. */
  public static Vector detach(Batch batch, int column) {
    Vector vector = batch.gather(column);
    return vector instanceof DictionaryVector coded && coded.dictionary().size() > SMALL_DICTIONARY
        ? concatStrings(List.of(coded), coded.size())
        : vector;
  }

  /** The bytes of a vector without those of its dictionary, which many vectors share. */
  public static long ownBytes(Vector vector) {
    return (vector instanceof DictionaryVector coded ? coded.codes() : vector).retainedBytes();
  }

  /** The parts end to end. */
  public static Vector concat(DataType type, List<Vector> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int size = checkedLength(parts.stream().mapToLong(Vector::size).sum());
    if (!parts.isEmpty() && parts.stream().allMatch(LongVector.class::isInstance)) {
      return concatIntegers(parts, size);
    }
    if (type.carrier() == Carrier.BYTES) {
      Vector coded = concatCoded(parts, size);
      return coded != null ? coded : concatStrings(parts, size);
    }
    VectorBuilder builder = new VectorBuilder(type, size);
    parts.forEach(part -> builder.append(part, Selection.first(part.size())));
    return builder.build();
  }

  private static LongVector concatIntegers(List<Vector> parts, int size) {
    Bounds bounds =
        parts.stream()
            .map(part -> ((LongVector) part).bounds())
            .reduce(Bounds::union)
            .orElseThrow();
    Object array = Width.narrowest(bounds).newArray(size);
    int offset = 0;
    for (Vector part : parts) {
      ((LongVector) part).copyTo(Selection.first(part.size()), array, offset);
      offset += part.size();
    }
    return new LongVector(array, size, concatNulls(parts, size), bounds);
  }

  /**
   * Joins the parts' dictionaries end to end, or gives null if that is no smaller than the text.
   */
  private static @Nullable Vector concatCoded(List<Vector> parts, int size) {
    IdentityHashMap<BytesVector, Integer> starts = new IdentityHashMap<>();
    List<Vector> dictionaries = new ArrayList<>();
    long entries = 0;
    for (Vector part : parts) {
      BytesVector dictionary = dictionaryOf(part);
      if (starts.putIfAbsent(dictionary, (int) entries) == null) {
        dictionaries.add(dictionary);
        entries += dictionary.size();
      }
    }
    if (entries >= size) {
      return null;
    }
    Bounds bounds = new Bounds(0, entries - 1);
    Object codes = Width.narrowest(bounds).newArray(size);
    int offset = 0;
    for (Vector part : parts) {
      int start = Objects.requireNonNull(starts.get(dictionaryOf(part)));
      long[] shifted = new long[part.size()];
      for (int row = 0; row < shifted.length; row++) {
        shifted[row] =
            (long) start + (part instanceof DictionaryVector coded ? coded.code(row) : row);
      }
      IntegerArrays.narrow(shifted, shifted.length, codes, offset);
      offset += shifted.length;
    }
    return new DictionaryVector(
        new LongVector(codes, size, concatNulls(parts, size), bounds),
        concatStrings(dictionaries, (int) entries));
  }

  private static BytesVector dictionaryOf(Vector strings) {
    return strings instanceof DictionaryVector coded ? coded.dictionary() : (BytesVector) strings;
  }

  private static BytesVector concatStrings(List<Vector> parts, int size) {
    int[] offsets = new int[size + 1];
    int at = 0;
    for (Vector part : parts) {
      int[] source = dictionaryOf(part).offsets();
      for (int row = 0; row < part.size(); row++, at++) {
        int entry = part instanceof DictionaryVector coded ? coded.code(row) : row;
        int length = source[entry + 1] - source[entry];
        offsets[at + 1] = checkedLength((long) offsets[at] + length);
      }
    }
    byte[] data = new byte[offsets[size]];
    at = 0;
    for (Vector part : parts) {
      if (part instanceof DictionaryVector coded) {
        for (int row = 0; row < part.size(); row++) {
          Bytes value = coded.getBytes(row);
          System.arraycopy(value.array(), value.offset(), data, offsets[at + row], value.length());
        }
      } else if (part instanceof BytesVector plain) {
        int length = offsets[at + part.size()] - offsets[at];
        System.arraycopy(plain.data(), plain.offsets()[0], data, offsets[at], length);
      }
      at += part.size();
    }
    return new BytesVector(data, offsets, size, concatNulls(parts, size));
  }

  private static boolean @Nullable [] concatNulls(List<Vector> parts, int size) {
    boolean[] all = null;
    int offset = 0;
    for (Vector part : parts) {
      boolean[] nulls = part.nulls();
      if (nulls != null) {
        all = all == null ? new boolean[size] : all;
        System.arraycopy(nulls, 0, all, offset, part.size());
      }
      offset += part.size();
    }
    return all;
  }

  /** The length, if an array can have it. */
  static int checkedLength(long length) {
    if (length > VectorBuilder.MAX_ARRAY_LENGTH) {
      throw SqlError.LIMIT_EXCEEDED.with("One column held in memory", "2 GB");
    }
    return (int) length;
  }
}
