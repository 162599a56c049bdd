package io.minisql.expression;

import org.jspecify.annotations.Nullable;

/** One row of boxed values, for the interpreter. */
@FunctionalInterface
public interface Row {
  /** For expressions that read no column. */
  Row NONE =
      ordinal -> {
        throw new IndexOutOfBoundsException(ordinal);
      };

  @Nullable Object get(int ordinal);
}
