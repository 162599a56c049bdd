package io.minisql.format.parquet.encoding;

/** BYTE_STREAM_SPLIT: the first bytes of all values, then their second bytes, and so on. */
public final class ByteStreamSplit implements NumberDecoder {
  private final byte[] data;
  private final int valueBytes;
  private final int streamLength;

  /** The lowest bytes of the unread values. */
  private final PageBytes firstStream;

  /** A decoder of numbers of four or eight bytes. */
  public ByteStreamSplit(PageBytes input, int valueBytes) {
    this.data = input.array();
    this.valueBytes = valueBytes;
    this.streamLength = streamLength(input, valueBytes);
    this.firstStream = input.slice(streamLength);
  }

  /** Values of any length, in the PLAIN encoding. */
  public static PageBytes join(PageBytes input, int valueBytes) {
    int count = streamLength(input, valueBytes);
    byte[] source = input.array();
    byte[] plain = new byte[input.remaining() + PageBytes.PADDING];
    for (int stream = 0; stream < valueBytes && count > 0; stream++) {
      int start = input.take(count);
      for (int i = 0; i < count; i++) {
        plain[stream + i * valueBytes] = source[start + i];
      }
    }
    return new PageBytes(plain, 0, count * valueBytes);
  }

  @Override
  public void read(long[] target, int count) {
    int start = firstStream.take(count);
    for (int i = 0; i < count; i++) {
      target[i] = joinFour(start + i);
    }
    if (valueBytes == Long.BYTES) {
      int upper = start + Integer.BYTES * streamLength;
      for (int i = 0; i < count; i++) {
        target[i] = (target[i] & 0xFFFF_FFFFL) | (long) joinFour(upper + i) << Integer.SIZE;
      }
    }
  }

  private int joinFour(int at) {
    return (data[at] & 0xFF)
        | (data[at + streamLength] & 0xFF) << 8
        | (data[at + 2 * streamLength] & 0xFF) << 16
        | data[at + 3 * streamLength] << 24;
  }

  private static int streamLength(PageBytes input, int valueBytes) {
    MalformedException.check(
        input.remaining() % valueBytes == 0, "a page ends in the middle of a value");
    return input.remaining() / valueBytes;
  }
}
