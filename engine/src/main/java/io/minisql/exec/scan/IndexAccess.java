package io.minisql.exec.scan;

import io.minisql.expression.Expression;
import java.util.List;
import java.util.stream.Collectors;

/** How indexes may find the rows that a scan needs, and perhaps some more. */
public sealed interface IndexAccess {
  /** Whether it can only start when a join has read its other side. */
  default boolean awaitsJoin() {
    return false;
  }

  /** The rows that any of the probes finds. */
  record ByKeys(List<IndexProbe> probes) implements IndexAccess {
    @Override
    public boolean awaitsJoin() {
      return probes.stream().anyMatch(probe -> !probe.joinKeys().isEmpty());
    }

    @Override
    public String toString() {
      return probes.stream()
          .map(IndexProbe::toString)
          .distinct()
          .collect(Collectors.joining(" and "));
    }
  }

  /**
   * The first {@code count + offset} rows in the index's order that meet the scan's condition, and
   * those that tie with the last of them.
   *
   * @param fixedColumns how many of the index's first columns the probe holds to one value
   * @param orderColumns how many of the next the order uses
   */
  record InOrder(
      IndexProbe probe,
      int fixedColumns,
      int orderColumns,
      boolean backwards,
      Expression count,
      Expression offset)
      implements IndexAccess {
    @Override
    public String toString() {
      return probe + (backwards ? " in reverse order" : " in order");
    }
  }
}
