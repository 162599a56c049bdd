package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps one value of each group, for the types that longs carry. */
public final class PickedLong extends Accumulator {
  private final Pick pick;
  private final DataType type;
  private long[] values = {};
  private boolean[] seen = {};
  // Takes over once a decimal arrives that no long holds.
  private @Nullable PickedObject wide;

  PickedLong(Pick pick, DataType type) {
    this.pick = pick;
    this.type = type;
  }

  @Override
  public void ensureGroups(int groupCount) {
    if (groupCount > values.length) {
      values = Arrays.copyOf(values, Groups.grown(values.length, groupCount));
      seen = Arrays.copyOf(seen, values.length);
    }
    if (wide != null) {
      wide.ensureGroups(values.length);
    }
  }

  @Override
  public void addLong(int group, long value) {
    if (wide != null) {
      wide.addObject(group, Values.fromLong(value, type));
    } else if (!seen[group] || pick.replaces(Long.compare(value, values[group]))) {
      values[group] = value;
      seen[group] = true;
    }
  }

  @Override
  public void addObject(int group, Object value) {
    if (value instanceof BigDecimal number && !Values.fitsLong(number)) {
      widened().addObject(group, value);
    } else {
      addLong(group, Values.toLong(value));
    }
  }

  private PickedObject widened() {
    if (wide == null) {
      wide = new PickedObject(pick, type);
      wide.ensureGroups(values.length);
      for (int group = 0; group < values.length; group++) {
        if (seen[group]) {
          wide.addObject(group, Values.fromLong(values[group], type));
        }
      }
    }
    return wide;
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    return wide != null
        ? wide.finish(groupCount)
        : new LongVector(values, groupCount, Groups.nulls(seen, groupCount), null);
  }

  @Override
  public long retainedBytes() {
    return values.length * (Long.BYTES + 1L) + (wide == null ? 0 : wide.retainedBytes());
  }
}
