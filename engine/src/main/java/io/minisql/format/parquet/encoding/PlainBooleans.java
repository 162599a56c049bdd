package io.minisql.format.parquet.encoding;

/** PLAIN booleans, a bit each. */
public final class PlainBooleans implements NumberDecoder {
  private final PageBytes input;
  private final int start;
  private int index;

  public PlainBooleans(PageBytes input) {
    this.input = input;
    this.start = input.position();
  }

  @Override
  public void read(long[] target, int count) {
    int first = index;
    index += count;
    long end = start + (index + 7L) / Byte.SIZE;
    input.take(end - input.position());
    byte[] data = input.array();
    for (int i = 0; i < count; i++) {
      int bit = first + i;
      target[i] = (data[start + (bit >>> 3)] >>> (bit & 7)) & 1L;
    }
  }
}
