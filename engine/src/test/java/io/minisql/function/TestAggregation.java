package io.minisql.function;

import io.minisql.function.BoundAggregate.Accumulated;
import io.minisql.function.BoundAggregate.Derived;
import io.minisql.function.FunctionRegistry.Argument;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Drives an aggregate over one group, as the executor would. */
final class TestAggregation {
  // The groups before it stay empty.
  private static final int GROUP = 2;

  private TestAggregation() {}

  static Object onePhase(BoundAggregate aggregate, List<Argument> rows) {
    if (aggregate.implementation() instanceof Derived derived) {
      return derived
          .finish()
          .invoke(derived.parts().stream().map(part -> onePhase(part, rows)).toArray());
    }
    Accumulated steps = (Accumulated) aggregate.implementation();
    return run(steps.complete().get(), steps.input(), cast(aggregate, rows), aggregate.returnType())
        .constant();
  }

  /** The rows go to partial accumulators two at a time. */
  static Object twoPhases(BoundAggregate aggregate, List<Argument> rows) {
    if (aggregate.implementation() instanceof Derived derived) {
      return derived
          .finish()
          .invoke(derived.parts().stream().map(part -> twoPhases(part, rows)).toArray());
    }
    Accumulated steps = (Accumulated) aggregate.implementation();
    List<Argument> states = new ArrayList<>();
    for (int from = 0; from <= rows.size(); from += 2) {
      List<Argument> share = cast(aggregate, rows.subList(from, Math.min(rows.size(), from + 2)));
      states.add(run(steps.partial().get(), steps.input(), share, steps.stateType()));
    }
    return run(steps.merge().get(), Accumulated.Input.VALUES, states, aggregate.returnType())
        .constant();
  }

  private static List<Argument> cast(BoundAggregate aggregate, List<Argument> rows) {
    return rows.stream()
        .map(row -> TestExpressions.cast(row, aggregate.parameterTypes().get(0)))
        .toList();
  }

  private static Argument run(
      Accumulator accumulator, Accumulated.Input input, List<Argument> rows, DataType result) {
    int groups = GROUP + 1;
    for (Argument row : rows) {
      accumulator.ensureGroups(groups++);
      Object value = row.constant();
      if (input == Accumulated.Input.NULLABLE_ROWS) {
        accumulator.addObject(GROUP, new Object[] {value});
        continue;
      }
      if (value == null) {
        continue;
      }
      if (input == Accumulated.Input.PRESENCE) {
        accumulator.add(GROUP);
      } else if (value instanceof Double number) {
        accumulator.addDouble(GROUP, number);
      } else if (row.type().carrier() != Carrier.LONG
          || (value instanceof BigDecimal number && !Values.fitsLong(number))) {
        accumulator.addObject(GROUP, value);
      } else {
        accumulator.addLong(GROUP, Values.toLong(value));
      }
    }
    return new Argument(result, accumulator.finish(groups).get(GROUP, result));
  }
}
