package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of pairs (y, x), by running means as in {@link Variance}. A state is a group's
 * slots as bytes.
 */
public final class Covariance extends Accumulator {
  /** What {@link #finish} gives. But for the first, each is its function's name. */
  enum Output {
    STATES,
    COVAR_POP,
    COVAR_SAMP,
    CORR,
    REGR_SLOPE,
    REGR_INTERCEPT,
    REGR_R2,
    REGR_AVGX,
    REGR_AVGY,
    REGR_SXX,
    REGR_SYY,
    REGR_SXY
  }

  // A group's slots: its count, its means, and its sums of products of deviations.
  private static final int COUNT = 0;
  private static final int MEAN_Y = 1;
  private static final int MEAN_X = 2;
  private static final int YY = 3;
  private static final int XX = 4;
  private static final int XY = 5;
  private static final int SLOTS = 6;

  private final Output output;
  private double[] moments = {};

  Covariance(Output output) {
    this.output = output;
  }

  @Override
  public void ensureGroups(int groupCount) {
    int needed = Math.multiplyExact(groupCount, SLOTS);
    if (needed > moments.length) {
      moments = Arrays.copyOf(moments, Groups.grown(moments.length, needed));
    }
  }

  @Override
  public void addDoubles(int group, double y, double x) {
    combine(group * SLOTS, 1, y, x);
  }

  @Override
  public void addObject(int group, Object value) {
    if (value instanceof Object[] pair) {
      addDoubles(group, (Double) pair[0], (Double) pair[1]);
      return;
    }
    ByteBuffer state = Kept.buffer(value);
    combine(group * SLOTS, state.getDouble(), state.getDouble(), state.getDouble());
    for (int slot = YY; slot < SLOTS; slot++) {
      moments[group * SLOTS + slot] += state.getDouble();
    }
  }

  private void combine(int at, double count, double meanY, double meanX) {
    double known = moments[at + COUNT];
    double share = count / (known + count);
    double distanceY = meanY - moments[at + MEAN_Y];
    double distanceX = meanX - moments[at + MEAN_X];
    moments[at + COUNT] = known + count;
    moments[at + MEAN_Y] += distanceY * share;
    moments[at + MEAN_X] += distanceX * share;
    moments[at + YY] += known * share * distanceY * distanceY;
    moments[at + XX] += known * share * distanceX * distanceX;
    moments[at + XY] += known * share * distanceX * distanceY;
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    VectorBuilder results =
        new VectorBuilder(output == Output.STATES ? DataType.BINARY : DataType.DOUBLE, groupCount);
    for (int at = 0; at < groupCount * SLOTS; at += SLOTS) {
      results.append(moments[at + COUNT] == 0 ? null : result(at));
    }
    return results.build();
  }

  private @Nullable Object result(int at) {
    double count = moments[at + COUNT];
    double xx = moments[at + XX];
    double yy = moments[at + YY];
    double xy = moments[at + XY];
    return switch (output) {
      case STATES -> Kept.state(SLOTS, state -> state.asDoubleBuffer().put(moments, at, SLOTS));
      case COVAR_POP -> xy / count;
      case COVAR_SAMP -> count == 1 ? null : xy / (count - 1);
      case CORR -> xx == 0 || yy == 0 ? null : xy / Math.sqrt(xx * yy);
      case REGR_SLOPE -> xx == 0 ? null : xy / xx;
      case REGR_INTERCEPT -> xx == 0 ? null : moments[at + MEAN_Y] - xy / xx * moments[at + MEAN_X];
      case REGR_R2 -> xx == 0 ? null : yy == 0 ? 1 : xy * xy / (xx * yy);
      case REGR_AVGX -> moments[at + MEAN_X];
      case REGR_AVGY -> moments[at + MEAN_Y];
      case REGR_SXX -> xx;
      case REGR_SYY -> yy;
      case REGR_SXY -> xy;
    };
  }

  @Override
  public long retainedBytes() {
    return (long) moments.length * Double.BYTES;
  }
}
