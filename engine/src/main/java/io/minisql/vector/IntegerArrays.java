package io.minisql.vector;

/** The copying loops over integer arrays: the one place that spells them out for each width. */
public final class IntegerArrays {
  private IntegerArrays() {}

  /** Widens the selected values into the start of {@code target}. */
  static void widen(Object source, Selection rows, long[] target) {
    int[] positions = rows.positions();
    if (positions == null) {
      widenRange(source, rows.start(), rows.count(), target);
    } else {
      widenPositions(source, positions, rows.count(), target);
    }
  }

  static void widen(byte[] source, Selection rows, int[] target) {
    for (int i = 0; i < rows.count(); i++) {
      target[i] = source[rows.row(i)];
    }
  }

  private static void widenRange(Object source, int start, int count, long[] target) {
    if (source instanceof int[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[start + i];
      }
    } else if (source instanceof short[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[start + i];
      }
    } else if (source instanceof byte[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[start + i];
      }
    } else {
      System.arraycopy(source, start, target, 0, count);
    }
  }

  private static void widenPositions(Object source, int[] positions, int count, long[] target) {
    if (source instanceof int[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[positions[i]];
      }
    } else if (source instanceof short[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[positions[i]];
      }
    } else if (source instanceof byte[] values) {
      for (int i = 0; i < count; i++) {
        target[i] = values[positions[i]];
      }
    } else {
      long[] values = (long[]) source;
      for (int i = 0; i < count; i++) {
        target[i] = values[positions[i]];
      }
    }
  }

  /** Copies the first {@code count} values to {@code target}, which must be wide enough. */
  public static void narrow(long[] source, int count, Object target, int offset) {
    if (target instanceof int[] values) {
      for (int i = 0; i < count; i++) {
        values[offset + i] = (int) source[i];
      }
    } else if (target instanceof short[] values) {
      for (int i = 0; i < count; i++) {
        values[offset + i] = (short) source[i];
      }
    } else if (target instanceof byte[] values) {
      for (int i = 0; i < count; i++) {
        values[offset + i] = (byte) source[i];
      }
    } else {
      System.arraycopy(source, 0, target, offset, count);
    }
  }

  /** Copies the values at some positions to an array of the same width. */
  public static void gather(Object source, int[] positions, int count, Object target, int offset) {
    if (source instanceof int[] values) {
      int[] gathered = (int[]) target;
      for (int i = 0; i < count; i++) {
        gathered[offset + i] = values[positions[i]];
      }
    } else if (source instanceof short[] values) {
      short[] gathered = (short[]) target;
      for (int i = 0; i < count; i++) {
        gathered[offset + i] = values[positions[i]];
      }
    } else if (source instanceof byte[] values) {
      byte[] gathered = (byte[]) target;
      for (int i = 0; i < count; i++) {
        gathered[offset + i] = values[positions[i]];
      }
    } else {
      long[] values = (long[]) source;
      long[] gathered = (long[]) target;
      for (int i = 0; i < count; i++) {
        gathered[offset + i] = values[positions[i]];
      }
    }
  }
}
