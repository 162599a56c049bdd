package io.minisql.function;

import org.jspecify.annotations.Nullable;

/**
 * An aggregate that an application defines. Each thread keeps a state for each group, and the
 * states are merged in no fixed order. A method may change the state it is given and return it.
 *
 * <p>Values are a {@code Boolean}, a {@code Long} for any integer, date or time, a {@code Double},
 * a {@code BigDecimal}, a {@code String}, {@code Bytes} for BINARY, or a {@code List}.
 *
 * @param <S> the state
 * @param <V> the argument; a {@code List} of them if there are several
 */
public interface UserAggregate<S, V> {
  /** A new state for no rows. */
  S state();

  /** Takes in a row. Rows with a NULL argument are left out. */
  S add(S state, V value);

  /** It must not change the other state or return it: a window merges one state into many. */
  S merge(S state, S other);

  @Nullable Object result(S state);
}
