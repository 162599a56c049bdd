package io.minisql.exec.aggregate;

import io.minisql.memory.Reservation;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.vector.Bounds;
import io.minisql.vector.DictionaryVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.StringVector;
import io.minisql.vector.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One key column as a digit of a packed word. An integer is its distance from the least seen, a
 * string is its number among the strings seen, and NULL is the digit after the last of those.
 */
final class KeyDigit {
  /** A larger dictionary is likely to be one whose entries are each used about once. */
  private static final int MAX_DICTIONARY = 1 << 16;

  private static final long MAX_MAGNITUDE = 1L << 60;

  private final @Nullable StringNumbers strings;
  private @Nullable Bounds range;
  private boolean nullable;
  private boolean changed = true;
  private long[] values = {};
  private Selection rows = Selection.first(0);
  private boolean @Nullable [] nulls;

  KeyDigit(DataType type, Reservation memory) {
    strings = type.carrier() == Carrier.BYTES ? new StringNumbers(memory) : null;
  }

  static boolean suits(Vector column) {
    return column instanceof LongVector
        || (column instanceof DictionaryVector coded
            && coded.dictionary().size() <= MAX_DICTIONARY);
  }

  /** Reads some rows, and widens the range to hold them. Gives false if they can be no digit. */
  boolean load(Vector column, Selection selected) {
    rows = selected;
    nulls = column.nulls();
    if (values.length < selected.count()) {
      values = new long[selected.count()];
    }
    Bounds bounds;
    if (strings != null) {
      strings.read((StringVector) column, selected, values);
      bounds = new Bounds(0, Math.max(0, strings.size() - 1));
    } else if (column instanceof LongVector integers) {
      integers.read(selected, values);
      bounds = integers.bounds();
    } else {
      return false;
    }
    if (nulls != null && !nullable) {
      nullable = true;
      changed = true;
    }
    return widen(bounds);
  }

  /** A range that must grow gets half as much again, so that it seldom grows twice. */
  private boolean widen(Bounds bounds) {
    if (bounds.min() < -MAX_MAGNITUDE || bounds.max() > MAX_MAGNITUDE) {
      return false;
    }
    if (range == null) {
      range = bounds;
    } else if (!range.covers(bounds)) {
      Bounds both = range.union(bounds);
      long slack = (both.max() - both.min()) / 2;
      range =
          new Bounds(
              both.min() < range.min() ? both.min() - slack : both.min(),
              both.max() > range.max() ? both.max() + slack : both.max());
      changed = true;
    }
    return true;
  }

  /** Whether words packed before {@link #settle} mean something else now. */
  boolean changed() {
    return changed;
  }

  void settle() {
    changed = false;
  }

  /** The number of different digits; not positive if that overflows. */
  long radix() {
    Bounds bounds = Objects.requireNonNull(range);
    return bounds.max() - bounds.min() + (nullable ? 2 : 1);
  }

  /** Puts the digit of each loaded row at the end of its word. */
  void appendTo(long[] words, boolean first) {
    Bounds bounds = Objects.requireNonNull(range);
    int count = rows.count();
    long[] loaded = values;
    for (int i = 0; nulls != null && i < count; i++) {
      loaded[i] = nulls[rows.row(i)] ? bounds.max() + 1 : loaded[i];
    }
    long min = bounds.min();
    long radix = first ? 0 : radix();
    for (int i = 0; i < count; i++) {
      words[i] = words[i] * radix + (loaded[i] - min);
    }
  }
}
