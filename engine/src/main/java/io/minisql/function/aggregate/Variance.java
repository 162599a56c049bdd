package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.Arrays;

/**
 * Variance and standard deviation by running means (Welford's method), which stay accurate where
 * the values are large and close together. A partial state is a {@code double[]} of one group's
 * slots.
 */
public final class Variance extends Accumulator {
  /** What {@link #finish} gives. */
  record Output(boolean states, boolean sample, boolean root) {
    static final Output STATES = new Output(true, false, false);
  }

  // Each group has three slots: its count, its mean, and its sum of squared deviations.
  private static final int SLOTS = 3;

  private final Output output;
  private double[] moments = {};

  Variance(Output output) {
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
  public void addDouble(int group, double value) {
    combine(group * SLOTS, 1, value, 0);
  }

  @Override
  public void addObject(int group, Object state) {
    double[] other = (double[]) state;
    combine(group * SLOTS, other[0], other[1], other[2]);
  }

  private void combine(int at, double count, double mean, double squares) {
    double known = moments[at];
    double distance = mean - moments[at + 1];
    double step = distance * (count / (known + count));
    moments[at] = known + count;
    moments[at + 1] += step;
    moments[at + 2] += squares + known * step * distance;
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    VectorBuilder results =
        new VectorBuilder(output.states() ? DataType.OPAQUE : DataType.DOUBLE, groupCount);
    for (int at = 0; at < groupCount * SLOTS; at += SLOTS) {
      double divisor = moments[at] - (output.sample() ? 1 : 0);
      if (divisor <= 0) {
        results.appendNull();
      } else if (output.states()) {
        results.append(Arrays.copyOfRange(moments, at, at + SLOTS));
      } else {
        double variance = moments[at + 2] / divisor;
        results.appendDouble(output.root() ? Math.sqrt(variance) : variance);
      }
    }
    return results.build();
  }

  @Override
  public long retainedBytes() {
    return (long) moments.length * Double.BYTES;
  }
}
