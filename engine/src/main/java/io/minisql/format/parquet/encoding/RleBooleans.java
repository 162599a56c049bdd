package io.minisql.format.parquet.encoding;

/** Booleans in runs, after the runs' length in bytes. */
public final class RleBooleans implements NumberDecoder {
  private final RleDecoder runs;
  private int[] bits = {};

  public RleBooleans(PageBytes input) {
    runs = new RleDecoder(input.slice(input.readInt()), 1);
  }

  @Override
  public void read(long[] target, int count) {
    if (bits.length < count) {
      bits = new int[count];
    }
    runs.read(bits, count);
    for (int i = 0; i < count; i++) {
      target[i] = bits[i];
    }
  }
}
