package io.minisql.format.parquet.encoding;

/** PLAIN values of four or eight bytes. */
public final class PlainNumbers implements NumberDecoder {
  private final PageBytes input;
  private final int valueBytes;

  public PlainNumbers(PageBytes input, int valueBytes) {
    this.input = input;
    this.valueBytes = valueBytes;
  }

  @Override
  public void read(long[] target, int count) {
    int start = input.take((long) count * valueBytes);
    if (valueBytes == Long.BYTES) {
      readLongs(input.array(), start, target, count);
    } else {
      readInts(input.array(), start, target, count);
    }
  }

  private static void readLongs(byte[] data, int start, long[] target, int count) {
    for (int i = 0; i < count; i++) {
      target[i] = LittleEndian.getLong(data, start + i * Long.BYTES);
    }
  }

  private static void readInts(byte[] data, int start, long[] target, int count) {
    for (int i = 0; i < count; i++) {
      target[i] = LittleEndian.getInt(data, start + i * Integer.BYTES);
    }
  }
}
