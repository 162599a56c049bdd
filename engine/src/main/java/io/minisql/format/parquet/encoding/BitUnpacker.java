package io.minisql.format.parquet.encoding;

/**
 * Reads values of a fixed number of bits, lowest bit first. A group of eight takes {@code width}
 * whole bytes, so the loops load one or two words a group and shift the values out.
 */
final class BitUnpacker {
  static final int GROUP = 8;

  private BitUnpacker() {}

  /** The n-th value from a byte on, for a width of up to 56 bits. */
  static long get(byte[] data, int start, int width, int index) {
    long bit = (long) index * width;
    return (LittleEndian.getLong(data, start + (int) (bit >>> 3)) >>> (bit & 7))
        & ((1L << width) - 1);
  }

  /** As {@link #get}, for 57 to 64 bits, which may lie in nine bytes. */
  static long getWide(byte[] data, int start, int width, int index) {
    long bit = (long) index * width;
    int at = start + (int) (bit >>> 3);
    int shift = (int) (bit & 7);
    long high = ((long) data[at + Long.BYTES] << 1) << (63 - shift);
    return ((LittleEndian.getLong(data, at) >>> shift) | high) & (-1L >>> (Long.SIZE - width));
  }

  static void unpack(byte[] data, int start, int width, int groups, int[] target, int offset) {
    if (width <= Short.SIZE) {
      unpackNarrow(data, start, width, groups, target, offset);
      return;
    }
    for (int i = 0; i < groups * GROUP; i++) {
      target[offset + i] = (int) get(data, start, width, i);
    }
  }

  private static void unpackNarrow(
      byte[] data, int start, int width, int groups, int[] target, int offset) {
    int mask = (1 << width) - 1;
    int at = start;
    for (int i = offset; i < offset + groups * GROUP; i += GROUP) {
      long low = LittleEndian.getLong(data, at);
      long high = LittleEndian.getLong(data, at + (width >> 1)) >>> ((width & 1) << 2);
      at += width;
      target[i] = (int) low & mask;
      target[i + 1] = (int) (low >>>= width) & mask;
      target[i + 2] = (int) (low >>>= width) & mask;
      target[i + 3] = (int) (low >>> width) & mask;
      target[i + 4] = (int) high & mask;
      target[i + 5] = (int) (high >>>= width) & mask;
      target[i + 6] = (int) (high >>>= width) & mask;
      target[i + 7] = (int) (high >>> width) & mask;
    }
  }
}
