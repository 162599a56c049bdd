package io.minisql.exec.window;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Expression;
import io.minisql.type.DataType;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import io.minisql.vector.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Counts, sums, least and greatest values over frames, in constant time for each row. */
final class RunningAggregates {
  private static final int NO_ROW = -1;

  private final AggregateCall call;
  private final Frames frames;
  private final Chunk chunk;
  private final int size;

  RunningAggregates(AggregateCall call, Frames frames, Chunk chunk) {
    this.call = call;
    this.frames = frames;
    this.chunk = chunk;
    this.size = chunk.size();
  }

  /** Null if the function, its values or the frames need a more general method. */
  @Nullable Vector evaluate() {
    return switch (call.function().name()) {
      case "count" -> LongVector.of(counts(leftOut()));
      case "sum" -> sums(chunk.values(call.child(0)));
      case "min" -> extremes(1);
      case "max" -> extremes(-1);
      default -> null;
    };
  }

  /** Marks the rows that fail the filter or have a NULL argument; null if there is none. */
  private boolean @Nullable [] leftOut() {
    boolean[] marks =
        Feeders.isFiltered(call) ? failing((LongVector) chunk.values(call.filter())) : null;
    for (Expression input : call.inputs()) {
      boolean[] nulls = chunk.values(input).nulls();
      if (nulls != null) {
        marks = marks == null ? new boolean[size] : marks;
        for (int row = 0; row < size; row++) {
          marks[row] |= nulls[row];
        }
      }
    }
    return marks;
  }

  private boolean[] failing(LongVector conditions) {
    boolean[] marks = new boolean[size];
    for (int row = 0; row < size; row++) {
      marks[row] = conditions.isNull(row) || conditions.getLong(row) == 0;
    }
    return marks;
  }

  private long[] counts(boolean @Nullable [] leftOut) {
    long[] ones = new long[size + 1];
    Arrays.fill(ones, 1);
    return frameSums(ones, leftOut);
  }

  /** Sums by differences of running totals, which are right even where those totals wrap around. */
  private long[] frameSums(long[] values, boolean @Nullable [] leftOut) {
    long total = 0;
    for (int row = 0; row < size; row++) {
      long value = leftOut != null && leftOut[row] ? 0 : values[row];
      values[row] = total;
      total += value;
    }
    values[size] = total;
    long[] sums = new long[size];
    for (Frames.Piece piece : frames.pieces()) {
      int[] starts = piece.starts();
      int[] ends = piece.ends();
      for (int row = 0; row < size; row++) {
        sums[row] += values[ends[row]] - values[starts[row]];
      }
    }
    return sums;
  }

  private boolean @Nullable [] emptyFrames(boolean @Nullable [] leftOut) {
    long[] counts = counts(leftOut);
    boolean[] empty = null;
    for (int row = 0; row < size; row++) {
      if (counts[row] == 0) {
        empty = empty == null ? new boolean[size] : empty;
        empty[row] = true;
      }
    }
    return empty;
  }

  private @Nullable Vector sums(Vector values) {
    boolean[] leftOut = leftOut();
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(size);
    if (values instanceof LongVector integers
        && integers.bounds().magnitudeBits() + rowBits < Long.SIZE) {
      long[] wide = new long[size + 1];
      integers.read(Selection.first(size), wide);
      return new LongVector(frameSums(wide, leftOut), size, emptyFrames(leftOut), null);
    }
    if (!(values instanceof DoubleVector numbers) || !frames.slides()) {
      return null;
    }
    // Subtracting would let one huge value spoil the sums of the frames after it.
    long[] bits = new long[size];
    Arrays.setAll(
        bits,
        row ->
            leftOut != null && leftOut[row]
                ? 0
                : Double.doubleToRawLongBits(numbers.getDouble(row)));
    long[] folded =
        fold(
            bits,
            0,
            (left, right) ->
                Double.doubleToRawLongBits(
                    Double.longBitsToDouble(left) + Double.longBitsToDouble(right)));
    double[] sums = new double[size];
    Arrays.setAll(sums, row -> Double.longBitsToDouble(folded[row]));
    return new DoubleVector(sums, size, emptyFrames(leftOut));
  }

  /** Folds row numbers, so that one loop serves every type. */
  private @Nullable Vector extremes(int direction) {
    if (!frames.slides()) {
      return null;
    }
    Vector values = chunk.values(call.child(0));
    DataType type = call.dataType();
    boolean[] leftOut = leftOut();
    long[] rows = new long[size];
    Arrays.setAll(rows, row -> leftOut != null && leftOut[row] ? NO_ROW : row);
    long[] best =
        fold(
            rows,
            NO_ROW,
            (left, right) ->
                left == NO_ROW
                        || (right != NO_ROW
                            && Integer.signum(
                                    Vectors.compare(values, (int) left, values, (int) right, type))
                                == direction)
                    ? right
                    : left);
    int[] sources = new int[size];
    Arrays.setAll(sources, row -> best[row] == NO_ROW ? size : (int) best[row]);
    return Vectors.concat(type, List.of(values, Vectors.nulls(type, 1)))
        .gather(Selection.of(sources));
  }

  /**
   * Combines the values of sliding frames. A frame is a front, whose suffixes were all combined in
   * one backward pass, and a back that grows. Each value joins each of the two at most once.
   */
  private long[] fold(long[] values, long identity, LongBinaryOperator combine) {
    long[] results = new long[size];
    Arrays.fill(results, identity);
    long[] suffixes = new long[size + 1];
    for (Frames.Piece piece : frames.pieces()) {
      int middle = -1;
      int reached = 0;
      long back = identity;
      for (int row = 0; row < size; row++) {
        int start = piece.starts()[row];
        int end = piece.ends()[row];
        if (start > middle) {
          middle = end;
          reached = end;
          back = identity;
          suffixes[end] = identity;
          for (int at = end - 1; at >= start; at--) {
            suffixes[at] = combine.applyAsLong(values[at], suffixes[at + 1]);
          }
        }
        for (; reached < end; reached++) {
          back = combine.applyAsLong(back, values[reached]);
        }
        results[row] =
            combine.applyAsLong(results[row], combine.applyAsLong(suffixes[start], back));
      }
    }
    return results;
  }
}
