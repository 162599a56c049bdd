package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.function.scalar.IntegerFunctions;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.Arrays;

/** Combines each group's integers by an operation that may be applied in any order. */
public final class Folded extends Accumulator {
  /** The operations, each with the value that it leaves others unchanged by. */
  enum Operation {
    AND(-1),
    OR(0),
    XOR(0),
    GCD(0),
    LCM(1);

    private final long identity;

    Operation(long identity) {
      this.identity = identity;
    }
  }

  private final Operation operation;
  private long[] values = {};
  private boolean[] seen = {};

  Folded(Operation operation) {
    this.operation = operation;
  }

  @Override
  public void ensureGroups(int groupCount) {
    int known = values.length;
    if (groupCount > known) {
      values = Arrays.copyOf(values, Groups.grown(known, groupCount));
      Arrays.fill(values, known, values.length, operation.identity);
      seen = Arrays.copyOf(seen, values.length);
    }
  }

  @Override
  public void addLong(int group, long value) {
    long kept = values[group];
    values[group] =
        switch (operation) {
          case AND -> kept & value;
          case OR -> kept | value;
          case XOR -> kept ^ value;
          case GCD -> IntegerFunctions.gcd(kept, value);
          case LCM -> IntegerFunctions.lcm(kept, value);
        };
    seen[group] = true;
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    return new LongVector(values, groupCount, Groups.nulls(seen, groupCount), null);
  }

  @Override
  public long retainedBytes() {
    return values.length * (Long.BYTES + 1L);
  }
}
