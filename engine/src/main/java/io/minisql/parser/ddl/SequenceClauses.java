package io.minisql.parser.ddl;

import io.minisql.error.SqlError;
import io.minisql.storage.Sequence;
import io.minisql.storage.definition.SequenceOptions;
import java.util.Map;
import java.util.OptionalLong;

/** The options written for a sequence or an identity column. One without a number is empty. */
public record SequenceClauses(Map<Option, OptionalLong> written) {
  /** CYCLE is 1, and NO CYCLE is empty. */
  public enum Option {
    START,
    RESTART,
    INCREMENT,
    MINVALUE,
    MAXVALUE,
    CYCLE,
    CACHE
  }

  /** The options of a new counter. */
  public SequenceOptions create() {
    long increment = number(Option.INCREMENT).orElse(1);
    long start = number(Option.START).orElse(increment > 0 ? 1 : -1);
    long min = number(Option.MINVALUE).orElse(defaultMin(increment, start));
    long max = number(Option.MAXVALUE).orElse(defaultMax(increment, start));
    start = number(Option.START).orElse(increment > 0 ? min : max);
    return new SequenceOptions(
        number(Option.RESTART).orElse(start),
        increment,
        min,
        max,
        number(Option.CYCLE).isPresent(),
        start);
  }

  /** The options of a counter that goes on from its next value, unless it is told to restart. */
  public SequenceOptions alter(SequenceOptions old, Sequence counter) {
    long increment = number(Option.INCREMENT).orElse(old.increment());
    long start = number(Option.START).orElse(old.declaredStart());
    long next =
        written.containsKey(Option.RESTART)
            ? number(Option.RESTART).orElse(start)
            : counter
                .peek()
                .orElseThrow(
                    () ->
                        SqlError.SEQUENCE_EXHAUSTED
                            .with(counter.definition().name())
                            .hint("Add RESTART WITH the next value."));
    long min = changed(Option.MINVALUE, old.min(), defaultMin(increment, start));
    long max = changed(Option.MAXVALUE, old.max(), defaultMax(increment, start));
    boolean cycle = changed(Option.CYCLE, old.cycle() ? 1 : 0, 0) == 1;
    return new SequenceOptions(next, increment, min, max, cycle, start);
  }

  private OptionalLong number(Option option) {
    return written.getOrDefault(option, OptionalLong.empty());
  }

  private long changed(Option option, long old, long byDefault) {
    return written.containsKey(option) ? number(option).orElse(byDefault) : old;
  }

  private static long defaultMin(long increment, long start) {
    return increment > 0 ? Math.min(1, start) : Long.MIN_VALUE;
  }

  private static long defaultMax(long increment, long start) {
    return increment > 0 ? Long.MAX_VALUE : Math.max(-1, start);
  }
}
