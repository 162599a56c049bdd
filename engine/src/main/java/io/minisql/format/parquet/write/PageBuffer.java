package io.minisql.format.parquet.write;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The bytes of a page as it is built. */
final class PageBuffer {
  private static final int GROUP = 8;

  /** Shorter repeats are not worth breaking a stretch of packed values for. */
  private static final int MIN_RUN = 2 * GROUP;

  private ByteBuffer bytes = ByteBuffer.allocate(0);

  /** The buffer to put up to this many more bytes into. */
  ByteBuffer room(int more) {
    if (more > bytes.remaining()) {
      long doubled = Math.min(2L * bytes.capacity(), 1 << 30);
      int capacity = (int) Math.max(Math.addExact(bytes.position(), more), doubled);
      bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
    }
    return bytes;
  }

  /** Compresses the page, and starts the next. */
  EncodedChunk.Body finish(Compression compression) {
    int length = bytes.position();
    bytes.clear();
    return new EncodedChunk.Body(compression.compress(bytes.array(), length), length);
  }

  /** Levels up to a maximum, after their length in bytes. Null stands for all at the maximum. */
  void putLevels(int @Nullable [] levels, int from, int to, int maximum) {
    int start = room(Integer.BYTES).position();
    bytes.putInt(0);
    if (levels == null) {
      putRun(maximum, to - from, bitsFor(maximum));
    } else {
      putHybrid(levels, from, to, bitsFor(maximum));
    }
    bytes.putInt(start, bytes.position() - start - Integer.BYTES);
  }

  /** Dictionary codes, after their width in bits. */
  void putCodes(int[] codes, int from, int to, int dictionarySize) {
    int width = bitsFor(Math.max(1, dictionarySize - 1));
    room(1).put((byte) width);
    putHybrid(codes, from, to, width);
  }

  private static int bitsFor(int maximum) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(maximum);
  }

  /** Parquet's mix of runs and bit-packed groups. Only the last group may be padded. */
  private void putHybrid(int[] values, int from, int to, int width) {
    int packedFrom = from;
    int at = from;
    while (at + MIN_RUN <= to) {
      int end = at + 1;
      if (values[at] == values[at + MIN_RUN - 1]) {
        while (end < to && values[end] == values[at]) {
          end++;
        }
      }
      if (end - at >= MIN_RUN) {
        putPacked(values, packedFrom, at, width);
        putRun(values[at], end - at, width);
        packedFrom = end;
        at = end;
      } else {
        at += GROUP;
      }
    }
    putPacked(values, packedFrom, to, width);
  }

  private void putRun(int value, int count, int width) {
    putHeader(count << 1, Integer.BYTES);
    for (int shift = 0; shift < width; shift += Byte.SIZE) {
      bytes.put((byte) (value >>> shift));
    }
  }

  private void putPacked(int[] values, int from, int to, int width) {
    int groups = (to - from + GROUP - 1) / GROUP;
    if (groups == 0) {
      return;
    }
    putHeader(groups << 1 | 1, groups * width);
    ByteBuffer target = bytes;
    int end = target.position() + groups * width;
    long pending = 0;
    int pendingBits = 0;
    for (int i = from; i < to; i++) {
      pending |= (long) values[i] << pendingBits;
      pendingBits += width;
      if (pendingBits >= Integer.SIZE) {
        target.putInt((int) pending);
        pending >>>= Integer.SIZE;
        pendingBits -= Integer.SIZE;
      }
    }
    for (; target.position() < end; pending >>>= Byte.SIZE) {
      target.put((byte) pending);
    }
  }

  private void putHeader(int header, int bodyBytes) {
    room(Long.BYTES + bodyBytes);
    int rest = header;
    for (; rest >= 0x80; rest >>>= 7) {
      bytes.put((byte) (rest | 0x80));
    }
    bytes.put((byte) rest);
  }
}
