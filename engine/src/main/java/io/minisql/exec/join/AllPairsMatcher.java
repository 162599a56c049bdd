package io.minisql.exec.join;

import io.minisql.vector.Batch;

/** Pairs every probe row with every build row. */
final class AllPairsMatcher implements Matcher {
  private final int buildCount;
  private int probeCount;
  private int probeIndex;
  private int buildRow;

  AllPairsMatcher(int buildCount) {
    this.buildCount = buildCount;
  }

  @Override
  public void start(Batch probeKeys) {
    probeCount = buildCount == 0 ? 0 : probeKeys.rowCount();
    probeIndex = 0;
  }

  @Override
  public int fill(int[] probeIndexes, int[] buildRows) {
    int count = 0;
    for (; count < probeIndexes.length && !finished(); count++) {
      probeIndexes[count] = probeIndex;
      buildRows[count] = buildRow++;
      if (buildRow == buildCount) {
        buildRow = 0;
        probeIndex++;
      }
    }
    return count;
  }

  @Override
  public boolean finished() {
    return probeIndex == probeCount;
  }
}
