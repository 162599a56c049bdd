package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.function.BoundAggregate;
import io.minisql.type.DataType;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Aggregates whose result for a group follows from their results for its parts. */
public final class Rollups {
  /** Their partial states are their results. */
  private static final Set<String> SELF_MERGING =
      Set.of("count", "sum", "min", "max", "any_value", "bool_and", "bool_or", "every");

  private Rollups() {}

  /** For a derived aggregate, whether that holds for all that it is derived from. */
  public static boolean rollsUp(BoundAggregate function) {
    return function.implementation() instanceof BoundAggregate.Derived derived
        ? derived.parts().stream().allMatch(Rollups::rollsUp)
        : SELF_MERGING.contains(function.name());
  }

  /** The aggregate that takes the parts' results, for one that rolls up and is not derived. */
  public static BoundAggregate ofResults(BoundAggregate function) {
    Supplier<Accumulator> merge = ((BoundAggregate.Accumulated) function.implementation()).merge();
    DataType type = function.returnType();
    return new BoundAggregate(
        "merge_" + function.name(),
        List.of(type),
        type,
        function.nullable(),
        new BoundAggregate.Accumulated(
            BoundAggregate.Accumulated.Input.VALUES, type, merge, merge, merge));
  }
}
