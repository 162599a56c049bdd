package io.minisql.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The 64-bit hashes that tables and exchanges use. They are never stored. */
public final class Hashing {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  /** A bijection that spreads every input bit over the whole word. */
  public static long mix(long value) {
    long hash = (value ^ (value >>> 32)) * GOLDEN_RATIO;
    hash = (hash ^ (hash >>> 29)) * GOLDEN_RATIO;
    return hash ^ (hash >>> 32);
  }

  public static long combine(long hash, long value) {
    return mix(hash * GOLDEN_RATIO + value);
  }

  public static long ofBytes(byte[] array, int from, int to) {
    long hash = (long) to - from;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = combine(hash, (long) WORDS.get(array, at));
    }
    long tail = 0;
    if (at + Long.BYTES <= array.length) {
      tail = (long) WORDS.get(array, at) & ((1L << ((to - at) * Byte.SIZE)) - 1);
    } else {
      for (int i = to - 1; i >= at; i--) {
        tail = tail << Byte.SIZE | (array[i] & 0xFF);
      }
    }
    return combine(hash, tail);
  }
}
