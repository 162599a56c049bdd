package io.minisql.vector;

/** Limits that hold for every value but NULL. They may be wider than the values. */
public record Bounds(long min, long max) {
  public static final Bounds ZERO = new Bounds(0, 0);

  public Bounds union(Bounds other) {
    return new Bounds(Math.min(min, other.min), Math.max(max, other.max));
  }

  public boolean covers(Bounds other) {
    return min <= other.min && other.max <= max;
  }

  /** The least n for which every value lies in [-2^n, 2^n). */
  public int magnitudeBits() {
    return Long.SIZE - Long.numberOfLeadingZeros((min ^ (min >> 63)) | (max ^ (max >> 63)));
  }
}
