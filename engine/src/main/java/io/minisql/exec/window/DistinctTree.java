package io.minisql.exec.window;

import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A DISTINCT aggregate over sliding frames in O(n log n), by a tree whose leaves are the frames.
 *
 * <p>The frames that hold a row are consecutive, so those that hold a value are a few stretches.
 * The value goes once to each node that makes up a stretch, and a frame merges the nodes above it.
 */
final class DistinctTree {
  private final Feeders feeders;
  private final Vector[] arguments;
  private final Frames frames;
  private final int leaves;
  private int height;

  DistinctTree(Feeders feeders, Vector[] arguments, Frames frames) {
    this.feeders = feeders;
    this.arguments = arguments;
    this.frames = frames;
    this.leaves = frames.count();
  }

  Vector aggregate(DistinctValues values) {
    Feeder merge = feeders.merge();
    return merge.ofFrames(
        new Vector[] {states(values)},
        leaves,
        (frame, group) -> {
          for (int level = 0; level < height; level++) {
            merge.add((leaves + frame) >> level, group);
          }
        });
  }

  private Vector states(DistinctValues values) {
    int[] rows = new int[values.rowCount()];
    Runs runs = values.cluster(rows);
    List<Frames.Piece> holders = new ArrayList<>();
    for (Frames.Piece piece : frames.pieces()) {
      holders.add(
          new Frames.Piece(
              firstBeyond(piece.ends(), rows.length), firstBeyond(piece.starts(), rows.length)));
    }
    feeders.partial().start(arguments, Math.multiplyExact(2, leaves));
    for (int value = 0; value < runs.count(); value++) {
      long[] stretches = new long[(runs.end(value) - runs.start(value)) * holders.size()];
      int count = 0;
      for (Frames.Piece holder : holders) {
        for (int at = runs.start(value); at < runs.end(value); at++) {
          stretches[count++] =
              (long) holder.starts()[rows[at]] << Integer.SIZE | holder.ends()[rows[at]];
        }
      }
      addToUnion(rows[runs.start(value)], stretches);
    }
    return feeders.partial().finish();
  }

  /** For each row, the first frame whose edge lies beyond it. */
  private static int[] firstBeyond(int[] edges, int rowCount) {
    int[] first = new int[rowCount];
    int frame = 0;
    for (int row = 0; row < rowCount; row++) {
      while (frame < edges.length && edges[frame] <= row) {
        frame++;
      }
      first[row] = frame;
    }
    return first;
  }

  /** Each stretch has its first frame in its upper half, and its end in its lower half. */
  private void addToUnion(int row, long[] stretches) {
    Arrays.sort(stretches);
    int from = 0;
    int to = 0;
    for (long stretch : stretches) {
      int start = (int) (stretch >>> Integer.SIZE);
      if (start > to) {
        add(row, from, to);
        from = start;
      }
      to = Math.max(to, (int) stretch);
    }
    add(row, from, to);
  }

  private void add(int row, int from, int to) {
    int left = leaves + from;
    int right = leaves + to;
    for (int level = 1; left < right; level++) {
      if (left % 2 == 1) {
        feeders.partial().add(row, left++);
      }
      if (right % 2 == 1) {
        feeders.partial().add(row, --right);
      }
      left /= 2;
      right /= 2;
      height = Math.max(height, level);
    }
  }
}
