package io.minisql.exec.window;

import io.minisql.expression.WindowFunctionCall;
import io.minisql.function.WindowFunction;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.function.IntToLongFunction;

/** The functions of a row's place in its partition. */
final class Ranks {
  private Ranks() {}

  static Vector evaluate(WindowFunctionCall call, Chunk chunk) {
    return switch (call.function()) {
      case ROW_NUMBER -> integers(rowNumbers(chunk.partitions()));
      case NTILE ->
          integers(tiles(chunk.partitions(), chunk.amounts(call.child(0), 1, call.name())));
      case PERCENT_RANK -> fractions(ranks(call.function(), chunk), chunk.partitions(), 1);
      case CUME_DIST -> fractions(ranks(call.function(), chunk), chunk.partitions(), 0);
      default -> integers(ranks(call.function(), chunk));
    };
  }

  private static Vector integers(int[] values) {
    return new LongVector(values, values.length, null, null);
  }

  private static int[] rowNumbers(Runs partitions) {
    int[] numbers = new int[partitions.rowCount()];
    for (int partition = 0; partition < partitions.count(); partition++) {
      int first = partitions.start(partition);
      for (int row = first; row < partitions.end(partition); row++) {
        numbers[row] = row - first + 1;
      }
    }
    return numbers;
  }

  /** For CUME_DIST, the row number of the last peer. */
  private static int[] ranks(WindowFunction function, Chunk chunk) {
    Runs partitions = chunk.partitions();
    Runs peers = chunk.peers();
    int[] ranks = new int[chunk.size()];
    int partition = 0;
    int group = 0;
    int firstGroup = 0;
    for (int row = 0; row < ranks.length; row++) {
      group += row == peers.end(group) ? 1 : 0;
      if (row == partitions.end(partition)) {
        partition++;
        firstGroup = group;
      }
      if (function == WindowFunction.DENSE_RANK) {
        ranks[row] = group - firstGroup + 1;
      } else {
        ranks[row] =
            (function == WindowFunction.CUME_DIST ? peers.end(group) : peers.start(group) + 1)
                - partitions.start(partition);
      }
    }
    return ranks;
  }

  /** Each rank over its partition's size, after taking the same amount from both. */
  private static Vector fractions(int[] ranks, Runs partitions, int less) {
    double[] fractions = new double[ranks.length];
    for (int partition = 0; partition < partitions.count(); partition++) {
      double whole = Math.max(1, partitions.end(partition) - partitions.start(partition) - less);
      for (int row = partitions.start(partition); row < partitions.end(partition); row++) {
        fractions[row] = (ranks[row] - less) / whole;
      }
    }
    return new DoubleVector(fractions, fractions.length, null);
  }

  /** Where the rows do not divide evenly, the first tiles have one more. */
  private static int[] tiles(Runs partitions, IntToLongFunction tileCounts) {
    int[] tiles = new int[partitions.rowCount()];
    for (int partition = 0; partition < partitions.count(); partition++) {
      int first = partitions.start(partition);
      int size = partitions.end(partition) - first;
      for (int place = 0; place < size; place++) {
        int count = (int) Math.min(size, tileCounts.applyAsLong(first + place));
        int small = size / count;
        int larger = size % count;
        tiles[first + place] =
            1 + (place < larger * (small + 1) ? place / (small + 1) : (place - larger) / small);
      }
    }
    return tiles;
  }
}
