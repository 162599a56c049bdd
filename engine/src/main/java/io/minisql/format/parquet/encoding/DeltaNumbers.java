package io.minisql.format.parquet.encoding;

/**
 * DELTA_BINARY_PACKED: a first value, then blocks of differences. A block has its least difference,
 * a bit width for each of its miniblocks, and then the miniblocks.
 */
public final class DeltaNumbers implements NumberDecoder {
  private final PageBytes input;
  private final byte[] data;
  private final int unusedBits;
  private final int miniblocksPerBlock;
  private final int miniblockSize;

  /** Differences in the miniblocks that are yet to be started. */
  private int unstarted;

  private boolean firstIsDue;
  private long previous;
  private long leastDelta;
  private int nextWidthAt;
  private int miniblocksLeft;

  private int width;
  private int start;
  private int index;
  private int length;

  public DeltaNumbers(PageBytes input, int valueBytes) {
    this.input = input;
    this.data = input.array();
    this.unusedBits = Long.SIZE - valueBytes * Byte.SIZE;
    int blockSize = input.readCount();
    miniblocksPerBlock = input.readCount();
    MalformedException.check(miniblocksPerBlock > 0, "a delta block has no parts");
    miniblockSize = blockSize / miniblocksPerBlock;
    MalformedException.check(
        miniblockSize > 0 && miniblockSize % BitUnpacker.GROUP == 0,
        "a delta block has an odd size");
    int count = input.readCount();
    firstIsDue = count > 0;
    unstarted = Math.max(0, count - 1);
    previous = input.readZigZag();
  }

  /** A decoder of the 32-bit values that come next, leaving the input just after them. */
  static DeltaNumbers takeFrom(PageBytes input) {
    DeltaNumbers values = new DeltaNumbers(input.copy(), Integer.BYTES);
    DeltaNumbers skipper = new DeltaNumbers(input, Integer.BYTES);
    while (skipper.unstarted > 0) {
      skipper.startMiniblock();
    }
    return values;
  }

  @Override
  public void read(long[] target, int count) {
    int done = 0;
    if (firstIsDue && count > 0) {
      firstIsDue = false;
      target[done++] = previous << unusedBits >> unusedBits;
    }
    while (done < count) {
      if (index == length) {
        startMiniblock();
      }
      int part = Math.min(count - done, length - index);
      accumulate(target, done, part);
      done += part;
    }
  }

  private void accumulate(long[] target, int offset, int count) {
    long value = previous;
    for (int i = 0; i < count; i++) {
      long delta =
          width <= BitUnpacker.MAX_BITS_IN_WORD
              ? BitUnpacker.get(data, start, width, index + i)
              : BitUnpacker.getWide(data, start, width, index + i);
      // The sums wrap around, as the writer's differences did.
      value += leastDelta + delta;
      target[offset + i] = value << unusedBits >> unusedBits;
    }
    previous = value;
    index += count;
  }

  private void startMiniblock() {
    MalformedException.check(unstarted > 0, "a page has too few values");
    if (miniblocksLeft == 0) {
      leastDelta = input.readZigZag();
      nextWidthAt = input.take(miniblocksPerBlock);
      miniblocksLeft = miniblocksPerBlock;
    }
    miniblocksLeft--;
    width = data[nextWidthAt++] & 0xFF;
    MalformedException.check(width <= Long.SIZE, "a bit width is over 64");
    index = 0;
    length = Math.min(unstarted, miniblockSize);
    unstarted -= length;
    long used = ((long) length * width + 7) / Byte.SIZE;
    long padded = (long) miniblockSize * width / Byte.SIZE;
    start = input.take(Math.max(used, Math.min(padded, input.remaining())));
  }
}
