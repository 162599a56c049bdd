package io.minisql.format.parquet.encoding;

import java.util.Arrays;

/**
 * The hybrid of repeated and bit-packed runs that holds definition levels, dictionary codes and
 * booleans.
 */
public final class RleDecoder {
  private final PageBytes input;
  private final byte[] data;
  private final int width;

  private int leftInRun;
  private boolean packed;
  private int repeatedValue;
  private int packedStart;
  private int packedIndex;

  public RleDecoder(PageBytes input, int width) {
    MalformedException.check(width <= Integer.SIZE, "a bit width is over 32");
    this.input = input;
    this.data = input.array();
    this.width = width;
  }

  /** Moves past up to {@code limit} values that repeated runs give as this one, and counts them. */
  public int skipRepeats(int value, int limit) {
    int skipped = 0;
    while (skipped < limit) {
      int length = available(limit - skipped);
      if (packed || repeatedValue != value) {
        break;
      }
      leftInRun -= length;
      skipped += length;
    }
    return skipped;
  }

  /** Reads into the start of {@code target}. */
  public void read(int[] target, int count) {
    for (int done = 0; done < count; ) {
      int length = available(count - done);
      if (packed) {
        unpack(target, done, done + length);
      } else {
        Arrays.fill(target, done, done + length, repeatedValue);
      }
      leftInRun -= length;
      done += length;
    }
  }

  private void unpack(int[] target, int from, int to) {
    int at = from;
    while (at < to && packedIndex % BitUnpacker.GROUP != 0) {
      target[at++] = nextPacked();
    }
    int groups = (to - at) / BitUnpacker.GROUP;
    int start = packedStart + packedIndex / BitUnpacker.GROUP * width;
    BitUnpacker.unpack(data, start, width, groups, target, at);
    packedIndex += groups * BitUnpacker.GROUP;
    for (at += groups * BitUnpacker.GROUP; at < to; at++) {
      target[at] = nextPacked();
    }
  }

  private int nextPacked() {
    return (int) BitUnpacker.get(data, packedStart, width, packedIndex++);
  }

  /** How many of the wanted values the current run has, after moving to one that has any. */
  private int available(int wanted) {
    while (leftInRun == 0) {
      startRun();
    }
    return Math.min(wanted, leftInRun);
  }

  private void startRun() {
    long header = input.readVarint();
    MalformedException.check(header >>> Integer.SIZE == 0, "a run is too long");
    long length = header >>> 1;
    packed = (header & 1) != 0;
    if (packed) {
      long bytes = length * width;
      long values = length * BitUnpacker.GROUP;
      // Some writers leave out the padding of the last group.
      if (bytes > input.remaining()) {
        bytes = input.remaining();
        values = bytes * Byte.SIZE / width;
      }
      packedStart = input.take(bytes);
      packedIndex = 0;
      leftInRun = (int) Math.min(values, Integer.MAX_VALUE);
    } else {
      int bytes = (width + 7) / Byte.SIZE;
      long value = BitUnpacker.get(data, input.take(bytes), bytes * Byte.SIZE, 0);
      MalformedException.check(value >>> width == 0, "a repeated value exceeds its bit width");
      repeatedValue = (int) value;
      leftInRun = (int) length;
    }
  }
}
