package io.minisql.exec.scan;

import io.minisql.source.SourceFilter;
import io.minisql.storage.KeyRange;
import io.minisql.type.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the conditions on an index's columns into stretches of that index. */
final class KeyRanges {
  /** Combinations of values are looked up one by one only while they are not many more. */
  private static final int SPARE_COMBINATIONS = 256;

  private KeyRanges() {}

  /** Stretches that hold all rows that meet the filters, and no more of them than the limit. */
  static List<KeyRange> of(List<Integer> columns, List<SourceFilter> filters, long limit) {
    List<List<Object>> prefixes = List.of(List.of());
    for (int column : columns) {
      List<Object> values = fewestValues(column, filters);
      if (values == null) {
        return prefixes.stream().map(prefix -> between(prefix, column, filters)).toList();
      }
      long combinations = (long) prefixes.size() * values.size();
      long worthwhile = 4L * Math.max(prefixes.size(), values.size()) + SPARE_COMBINATIONS;
      if (combinations > Math.min(limit, worthwhile)) {
        break;
      }
      List<List<Object>> longer = new ArrayList<>();
      for (List<Object> prefix : prefixes) {
        for (Object value : values) {
          List<Object> key = new ArrayList<>(prefix);
          key.add(value);
          longer.add(key);
        }
      }
      prefixes = longer;
    }
    return prefixes.stream().map(prefix -> new KeyRange(prefix, null, false, null, false)).toList();
  }

  private static @Nullable List<Object> fewestValues(int column, List<SourceFilter> filters) {
    List<Object> fewest = null;
    for (SourceFilter filter : filters) {
      if (filter.column() == column
          && filter instanceof SourceFilter.OneOf oneOf
          && (fewest == null || oneOf.values().size() < fewest.size())) {
        fewest = oneOf.values();
      }
    }
    return fewest;
  }

  /** Of two equal ends either serves, since the scan tests every row again. */
  private static KeyRange between(List<Object> prefix, int column, List<SourceFilter> filters) {
    KeyRange keys = new KeyRange(prefix, null, false, null, false);
    for (SourceFilter filter : filters) {
      if (filter.column() != column || !(filter instanceof SourceFilter.Range range)) {
        continue;
      }
      if (range.low() != null
          && (keys.low() == null || Values.compare(range.low(), keys.low()) > 0)) {
        keys =
            new KeyRange(
                prefix, range.low(), range.lowIncluded(), keys.high(), keys.highIncluded());
      }
      if (range.high() != null
          && (keys.high() == null || Values.compare(range.high(), keys.high()) < 0)) {
        keys =
            new KeyRange(
                prefix, keys.low(), keys.lowIncluded(), range.high(), range.highIncluded());
      }
    }
    return keys;
  }
}
