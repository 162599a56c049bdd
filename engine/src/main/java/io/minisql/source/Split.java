package io.minisql.source;

import java.util.List;

/** A part of a table that one worker reads. */
@FunctionalInterface
public interface Split {
  /** Called on a worker's thread. */
  SegmentReader open();

  /** A split that holds one segment. */
  static Split of(Segment segment) {
    return () -> SegmentReader.of(List.of(segment).iterator());
  }
}
