package io.minisql.exec.join;

import io.minisql.exec.hash.KeyHasher;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.type.Carrier;
import io.minisql.vector.Batch;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a row's join keys into one long. Integer keys whose ranges fit are packed, and equal words
 * then mean equal keys. Any others are hashed. One lane uses it.
 */
final class KeyWords {
  private final boolean[] rejectsNull;
  private final Bounds @Nullable [] ranges;
  private final KeyHasher hasher = new KeyHasher();
  private long[] digits = {};

  private KeyWords(boolean[] rejectsNull, Bounds @Nullable [] ranges) {
    this.rejectsNull = rejectsNull;
    this.ranges = ranges;
  }

  /** The best way for a build side's keys. */
  static KeyWords of(Batch buildKeys, List<Comparison> keys) {
    boolean[] rejectsNull = new boolean[keys.size()];
    Bounds[] ranges = new Bounds[keys.size()];
    boolean packs = true;
    double words = 1;
    for (int key = 0; key < ranges.length; key++) {
      Comparison equality = keys.get(key);
      rejectsNull[key] = equality.propagatesNull();
      packs &= rejectsNull[key] && isAlwaysLong(equality.left()) && isAlwaysLong(equality.right());
      if (packs) {
        ranges[key] = ((LongVector) buildKeys.column(key)).bounds();
        words *= (double) ranges[key].max() - (double) ranges[key].min() + 1;
      }
    }
    // The margin covers what doubles lose of long keys.
    boolean fits =
        ranges.length == 1
            || (words < 0x1p60
                && Arrays.stream(ranges).allMatch(r -> r == null || r.magnitudeBits() < 53));
    return new KeyWords(rejectsNull, packs && fits ? ranges : null);
  }

  private static boolean isAlwaysLong(Expression key) {
    return key.dataType().carrier() == Carrier.LONG && key.dataType().precision() <= 18;
  }

  KeyWords copy() {
    return new KeyWords(rejectsNull, ranges);
  }

  boolean exact() {
    return ranges != null;
  }

  /** Whether the word is the one key itself. */
  boolean isIdentity() {
    return ranges != null && ranges.length == 1;
  }

  /** Writes each row's word, and gives which rows can match nothing, or null if all can. */
  boolean @Nullable [] read(Batch keys, long[] words) {
    Selection rows = keys.rows();
    if (ranges == null) {
      hasher.hash(keys, words);
    } else if (ranges.length == 1) {
      ((LongVector) keys.column(0)).read(rows, words);
    } else {
      pack(keys, ranges, words);
    }
    boolean[] unmatchable = null;
    for (int key = 0; key < rejectsNull.length; key++) {
      Vector column = keys.column(key);
      if (rejectsNull[key] && column.nulls() != null) {
        unmatchable = unmatchable == null ? new boolean[rows.count()] : unmatchable;
        for (int i = 0; i < unmatchable.length; i++) {
          unmatchable[i] |= column.isNull(rows.row(i));
        }
      }
    }
    return unmatchable;
  }

  /** A row with a key outside the build side's range gets -1, which no build row has. */
  private void pack(Batch keys, Bounds[] limits, long[] words) {
    int count = keys.rowCount();
    if (digits.length < count) {
      digits = new long[count];
    }
    Arrays.fill(words, 0, count, 0);
    for (int key = 0; key < limits.length; key++) {
      ((LongVector) keys.column(key)).read(keys.rows(), digits);
      long min = limits[key].min();
      long last = limits[key].max() - min;
      for (int i = 0; i < count; i++) {
        long digit = digits[i] - min;
        words[i] = (words[i] * (last + 1) + digit) | ((words[i] | digit | (last - digit)) >> 63);
      }
    }
  }
}
