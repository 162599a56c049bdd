package io.minisql.function;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.function.value.Maps;
import io.minisql.type.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The functions that take a lambda, with Spark's meanings. */
public enum HigherOrderFunction {
  TRANSFORM("array, (element[, index]) -> value"),
  FILTER("array, (element[, index]) -> condition"),
  EXISTS("array, element -> condition"),
  FORALL("array, element -> condition"),
  AGGREGATE("array, start, (total, element) -> total[, total -> value]"),
  ZIP_WITH("array, array, (left, right) -> value"),
  ARRAY_SORT("array, (left, right) -> integer"),
  TRANSFORM_KEYS("map, (key, value) -> key"),
  TRANSFORM_VALUES("map, (key, value) -> value"),
  MAP_FILTER("map, (key, value) -> condition"),
  MAP_ZIP_WITH("map, map, (key, left, right) -> value");

  /** A lambda over boxed values. It ignores the arguments that it has no parameter for. */
  @FunctionalInterface
  public interface Lambda {
    @Nullable Object apply(@Nullable Object first, @Nullable Object second, @Nullable Object third);
  }

  private final String parameters;

  HigherOrderFunction(String parameters) {
    this.parameters = parameters;
  }

  public static @Nullable HigherOrderFunction named(String name) {
    String key = name.equalsIgnoreCase("reduce") ? "aggregate" : name;
    return Arrays.stream(values())
        .filter(function -> function.name().equalsIgnoreCase(key))
        .findFirst()
        .orElse(null);
  }

  /** The error for a call that does not fit. */
  public MiniSqlException misused() {
    return SqlError.TYPE_MISMATCH.with(this + " takes (" + parameters + ")");
  }

  /** How many arguments come before the lambda. */
  public int inputCount() {
    return this == AGGREGATE || this == ZIP_WITH || this == MAP_ZIP_WITH ? 2 : 1;
  }

  public boolean takesMaps() {
    return compareTo(TRANSFORM_KEYS) >= 0;
  }

  /** The items are an array's elements or a map's entries. The second input is null if unused. */
  public @Nullable Object apply(List<?> items, @Nullable Object second, Lambda lambda) {
    return switch (this) {
      case TRANSFORM -> each(items.size(), i -> lambda.apply(items.get(i), (long) i, null));
      case FILTER -> kept(items, i -> lambda.apply(items.get(i), (long) i, null));
      case EXISTS, FORALL -> quantified(items, lambda, this == EXISTS);
      case AGGREGATE -> folded(items, second, lambda);
      case ZIP_WITH ->
          second instanceof List<?> others
              ? each(
                  Math.max(items.size(), others.size()),
                  i -> lambda.apply(padded(items, i), padded(others, i), null))
              : null;
      case ARRAY_SORT -> sorted(items, lambda);
      case TRANSFORM_KEYS ->
          Maps.of(
              each(
                  items.size(),
                  i -> Maps.entry(ofEntry(items.get(i), lambda), Maps.value(items.get(i)))));
      case TRANSFORM_VALUES ->
          each(
              items.size(), i -> Maps.entry(Maps.key(items.get(i)), ofEntry(items.get(i), lambda)));
      case MAP_FILTER -> kept(items, i -> ofEntry(items.get(i), lambda));
      case MAP_ZIP_WITH -> second instanceof List<?> others ? merged(items, others, lambda) : null;
    };
  }

  private static List<?> each(int count, IntFunction<@Nullable Object> value) {
    @Nullable Object[] values = new Object[count];
    Arrays.setAll(values, value);
    return Arrays.asList(values);
  }

  private static List<?> kept(List<?> items, IntFunction<@Nullable Object> test) {
    List<@Nullable Object> kept = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (Boolean.TRUE.equals(test.apply(i))) {
        kept.add(items.get(i));
      }
    }
    return kept;
  }

  private static @Nullable Boolean quantified(List<?> items, Lambda test, boolean decisive) {
    boolean unknown = false;
    for (Object item : items) {
      Object holds = test.apply(item, null, null);
      if (holds instanceof Boolean truth && truth == decisive) {
        return decisive;
      }
      unknown |= holds == null;
    }
    return unknown ? null : !decisive;
  }

  private static @Nullable Object folded(List<?> items, @Nullable Object start, Lambda merge) {
    Object total = start;
    for (Object item : items) {
      total = merge.apply(total, item, null);
    }
    return total;
  }

  private static List<?> sorted(List<?> items, Lambda comparator) {
    List<@Nullable Object> sorted = new ArrayList<>(items);
    try {
      sorted.sort(
          (left, right) -> {
            if (!(comparator.apply(left, right, null) instanceof Long order)) {
              throw SqlError.INVALID_ARGUMENT.with(ARRAY_SORT, "the lambda gave NULL");
            }
            return Long.signum(order);
          });
    } catch (IllegalArgumentException e) {
      throw SqlError.INVALID_ARGUMENT.with(ARRAY_SORT, "the lambda contradicts itself").causedBy(e);
    }
    return sorted;
  }

  private static List<?> merged(List<?> left, List<?> right, Lambda merge) {
    List<Object> entries = new ArrayList<>();
    int l = 0;
    int r = 0;
    while (l < left.size() || r < right.size()) {
      int order =
          l == left.size()
              ? 1
              : r == right.size()
                  ? -1
                  : Values.compare(Maps.key(left.get(l)), Maps.key(right.get(r)));
      Object key = Maps.key(order <= 0 ? left.get(l) : right.get(r));
      Object inLeft = order <= 0 ? Maps.value(left.get(l++)) : null;
      Object inRight = order >= 0 ? Maps.value(right.get(r++)) : null;
      entries.add(Maps.entry(key, merge.apply(key, inLeft, inRight)));
    }
    return entries;
  }

  private static @Nullable Object padded(List<?> items, int index) {
    return index < items.size() ? items.get(index) : null;
  }

  private static @Nullable Object ofEntry(Object entry, Lambda lambda) {
    return lambda.apply(Maps.key(entry), Maps.value(entry), null);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
