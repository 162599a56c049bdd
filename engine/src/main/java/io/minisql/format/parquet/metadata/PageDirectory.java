package io.minisql.format.parquet.metadata;

import java.util.Arrays;

/**
 * Where a chunk's data pages lie, for starting in the middle of it.
 *
 * @param firstRows each page's first row, strictly ascending
 */
public record PageDirectory(int[] firstRows, long[] positions) {
  public int pageOf(int row) {
    int found = Arrays.binarySearch(firstRows, row);
    return found >= 0 ? found : -found - 2;
  }
}
