package io.minisql.exec.window;

import io.minisql.expression.SortOrder;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import io.minisql.vector.Vectors;

/**
 * Finds where each row's moved key falls among the sorted keys. It gallops from the last row's
 * answer, which costs little when the frame slides and a logarithm when it jumps.
 */
final class RangeSearch {
  private final Vector keys;
  private final Vector movedKeys;
  private final DataType type;
  private final int direction;
  private final boolean nullsFirst;
  private final int side;

  /** The side is 0 to stop before the keys that equal the moved key, and 1 to stop after them. */
  RangeSearch(Vector keys, Vector movedKeys, SortOrder order, int side) {
    this.keys = keys;
    this.movedKeys = movedKeys;
    this.type = order.dataType();
    this.direction = order.ascending() ? 1 : -1;
    this.nullsFirst = order.nullsFirst();
    this.side = side;
  }

  /** Sets the edge of each row of one partition whose key is not NULL. */
  void findEdges(int first, int end, int[] edges) {
    int guess = first;
    for (int row = first; row < end; row++) {
      if (!keys.isNull(row)) {
        guess = search(row, guess, first, end);
        edges[row] = guess;
      }
    }
  }

  private int search(int row, int guess, int first, int end) {
    int low = guess;
    int high = guess;
    for (long step = 1; high < end && isBeforeEdge(high, row); step *= 2) {
      low = high + 1;
      high = (int) Math.min(end, high + step);
    }
    for (long step = 1; high <= guess && low > first && !isBeforeEdge(low - 1, row); step *= 2) {
      high = low - 1;
      low = (int) Math.max(first, low - step);
    }
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (isBeforeEdge(middle, row)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private boolean isBeforeEdge(int candidate, int row) {
    return keys.isNull(candidate)
        ? nullsFirst
        : Integer.signum(Vectors.compare(keys, candidate, movedKeys, row, type)) * direction < side;
  }
}
