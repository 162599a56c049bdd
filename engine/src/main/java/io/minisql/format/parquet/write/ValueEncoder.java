package io.minisql.format.parquet.write;

import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/** Encodes the values of a leaf that are not NULL, numbered from 0. */
interface ValueEncoder {
  /** A dictionary pays while it has at most one entry for this many values. */
  int VALUES_PER_ENTRY = 4;

  /** Values that are nearly all different this far in are not tried any further. */
  int TRIAL_VALUES = 8192;

  /** Each value's position in the dictionary, or null if the values are written plainly. */
  int @Nullable [] codes();

  /** The dictionary's entries if there are codes, and else the number of values. */
  int plainCount();

  /** Writes some of those that {@link #plainCount} counts. */
  void putPlain(int from, int to, PageBuffer page);

  /** Adds the bounds of some values. */
  void observe(int from, int to, Statistics<?> statistics);

  /** How many values from this one on make a page that is large enough. */
  default int valuesFillingPage(int from, int most) {
    return most;
  }

  /** Whether to give up on a dictionary that has this many entries after some of the values. */
  static boolean isTooVaried(int entries, int seen, int total) {
    return entries > total / VALUES_PER_ENTRY
        || (seen >= TRIAL_VALUES && entries > seen - seen / 16);
  }
}
