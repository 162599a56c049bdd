package io.minisql.exec.window;

import io.minisql.vector.Vector;

/**
 * Any aggregate over any frames in O(n log n). Level k holds a partial state for each block of 2^k
 * rows, and a frame merges the few blocks that make it up, from left to right.
 */
final class SegmentTree {
  private final Feeders feeders;
  private final Vector[] arguments;
  private final int rowCount;

  SegmentTree(Feeders feeders, Vector[] arguments, int rowCount) {
    this.feeders = feeders;
    this.arguments = arguments;
    this.rowCount = rowCount;
  }

  Vector aggregate(Frames frames) {
    int[] firstBlock = new int[log2(frames.lengths().getMax()) + 1];
    Feeder merge = feeders.merge();
    return merge.ofFrames(
        new Vector[] {states(firstBlock)},
        frames.count(),
        (frame, group) -> {
          for (Frames.Piece piece : frames.pieces()) {
            int end = piece.ends()[frame];
            int row = piece.starts()[frame];
            while (row < end) {
              int level = Math.min(Integer.numberOfTrailingZeros(row), log2(end - row));
              merge.add(firstBlock[level] + (row >> level), group);
              row += 1 << level;
            }
          }
        });
  }

  /** All levels end to end, noting where each begins. Accumulators make states only from rows. */
  private Vector states(int[] firstBlock) {
    int blocks = 0;
    for (int level = 0; level < firstBlock.length; level++) {
      firstBlock[level] = blocks;
      blocks = Math.addExact(blocks, rowCount >> level);
    }
    Feeder partial = feeders.partial();
    partial.start(arguments, blocks);
    for (int level = 0; level < firstBlock.length; level++) {
      for (int row = 0; row < rowCount >> level << level; row++) {
        partial.add(row, firstBlock[level] + (row >> level));
      }
    }
    return partial.finish();
  }

  private static int log2(int number) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number);
  }
}
