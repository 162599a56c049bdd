package io.minisql.memory;

/** A cache that gives memory back when statements need it. */
public interface Reclaimable {
  long retainedBytes();

  /** Frees at least this many bytes, or all it can. */
  void reclaim(long bytes);
}
