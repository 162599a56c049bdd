package io.minisql.format.parquet.column;

import io.minisql.type.Bytes;
import io.minisql.vector.Bounds;
import io.minisql.vector.BytesVector;
import io.minisql.vector.IntegerArrays;
import io.minisql.vector.LongVector;
import io.minisql.vector.Width;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lets the row groups of a column share one dictionary object when they have the same few strings,
 * so that operators can keep what they have worked out for it. Writers list entries as they meet
 * them, so the entries are sorted first.
 */
public final class SharedDictionary {
  private static final int MAX_ENTRIES = 256;
  private static final int MAX_BYTES = 1 << 14;

  private @Nullable BytesVector latest;

  Dictionary share(BytesVector entries) {
    long[] positions = new long[entries.size()];
    BytesVector strings = entries;
    if (entries.size() <= MAX_ENTRIES && entries.data().length <= MAX_BYTES) {
      strings = intern(sort(entries, positions));
    } else {
      for (int code = 0; code < positions.length; code++) {
        positions[code] = code;
      }
    }
    Bounds bounds = new Bounds(0, Math.max(0, positions.length - 1));
    Object table = Width.narrowest(bounds).newArray(positions.length);
    IntegerArrays.narrow(positions, positions.length, table, 0);
    return new Dictionary(new LongVector(table, positions.length, null, bounds), strings);
  }

  /** The entries in order. It notes where each has gone. */
  private static BytesVector sort(BytesVector entries, long[] positions) {
    Integer[] codes = new Integer[entries.size()];
    Arrays.setAll(codes, code -> code);
    Arrays.sort(codes, (left, right) -> entries.getBytes(left).compareTo(entries.getBytes(right)));
    byte[] data = new byte[entries.data().length];
    int[] offsets = new int[codes.length + 1];
    for (int position = 0; position < codes.length; position++) {
      Bytes entry = entries.getBytes(codes[position]);
      System.arraycopy(entry.array(), entry.offset(), data, offsets[position], entry.length());
      offsets[position + 1] = offsets[position] + entry.length();
      positions[codes[position]] = position;
    }
    return new BytesVector(data, offsets, codes.length, null);
  }

  private synchronized BytesVector intern(BytesVector sorted) {
    if (latest == null
        || !Arrays.equals(latest.offsets(), sorted.offsets())
        || !Arrays.equals(latest.data(), sorted.data())) {
      latest = sorted;
    }
    return latest;
  }
}
