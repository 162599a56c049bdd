package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.type.Values;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.Vector;
import java.util.Arrays;

/** Keeps one floating-point value of each group. */
public final class PickedDouble extends Accumulator {
  private final Pick pick;
  private double[] values = {};
  private boolean[] seen = {};

  PickedDouble(Pick pick) {
    this.pick = pick;
  }

  @Override
  public void ensureGroups(int groupCount) {
    if (groupCount > values.length) {
      values = Arrays.copyOf(values, Groups.grown(values.length, groupCount));
      seen = Arrays.copyOf(seen, values.length);
    }
  }

  @Override
  public void addDouble(int group, double value) {
    if (!seen[group] || pick.replaces(Values.compareDoubles(value, values[group]))) {
      values[group] = value;
      seen[group] = true;
    }
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    return new DoubleVector(values, groupCount, Groups.nulls(seen, groupCount));
  }

  @Override
  public long retainedBytes() {
    return values.length * (Double.BYTES + 1L);
  }
}
