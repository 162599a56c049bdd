package io.minisql.storage;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of an index: its first columns equal the prefix, and the next lies between the ends. A
 * null end is open; with either end given, NULL is outside. A NULL in the prefix matches nothing.
 */
public record KeyRange(
    List<? extends @Nullable Object> prefix,
    @Nullable Object low,
    boolean lowIncluded,
    @Nullable Object high,
    boolean highIncluded) {
  public static final KeyRange ALL = equalTo();

  public static KeyRange equalTo(@Nullable Object... prefix) {
    return new KeyRange(Arrays.asList(prefix), null, false, null, false);
  }
}
