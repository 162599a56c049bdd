package io.minisql.exec.sort;

/** Sorts longs that are not negative by some of their bits, keeping the order of those that tie. */
final class RadixSort {
  private static final int MAX_DIGIT_BITS = 11;

  private RadixSort() {}

  /** Sorts a part of the words by the bits from {@code lowBit} up to {@code highBit}. */
  static void sort(long[] words, long[] scratch, int from, int to, int lowBit, int highBit) {
    int passes = (highBit - lowBit + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS;
    for (int pass = 0; pass < passes; pass++) {
      int digitBits = (highBit - lowBit + passes - 1) / passes;
      boolean even = pass % 2 == 0;
      distribute(
          even ? words : scratch,
          even ? scratch : words,
          from,
          to,
          lowBit + pass * digitBits,
          digitBits);
    }
    if (passes % 2 == 1) {
      System.arraycopy(scratch, from, words, from, to - from);
    }
  }

  private static void distribute(
      long[] source, long[] target, int from, int to, int shift, int bits) {
    int[] next = new int[1 << bits];
    for (int i = from; i < to; i++) {
      next[(int) (source[i] >>> shift) & (next.length - 1)]++;
    }
    for (int digit = 0, start = from; digit < next.length; digit++) {
      int count = next[digit];
      next[digit] = start;
      start += count;
    }
    for (int i = from; i < to; i++) {
      target[next[(int) (source[i] >>> shift) & (next.length - 1)]++] = source[i];
    }
  }
}
