package io.minisql.format.parquet.encoding;

/** BYTE_STREAM_SPLIT: the first bytes of all values, then their second bytes, and so on. */
public final class ByteStreamSplit {
  private ByteStreamSplit() {}

  /** The same values in the PLAIN encoding. */
  public static PageBytes join(PageBytes input, int valueBytes) {
    int length = input.remaining();
    MalformedException.check(length % valueBytes == 0, "a page ends in the middle of a value");
    int count = length / valueBytes;
    byte[] plain = new byte[length + PageBytes.PADDING];
    for (int stream = 0; stream < valueBytes && count > 0; stream++) {
      scatter(input.array(), input.take(count), count, plain, stream, valueBytes);
    }
    return new PageBytes(plain, 0, length);
  }

  private static void scatter(
      byte[] source, int start, int count, byte[] target, int offset, int stride) {
    for (int i = 0; i < count; i++) {
      target[offset + i * stride] = source[start + i];
    }
  }
}
