package io.minisql.function;

import io.minisql.error.MiniSqlException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The index of built-in functions. A family's class is named here as text, so that it is loaded
 * only when a query uses it. A test keeps the names in step with the definitions.
 */
final class BuiltIns {
  /** A family's heading in the reference, its class below this package, and its functions. */
  record Entry(String title, String className, String names) {}

  private static final Entry AGGREGATES =
      new Entry(
          "Aggregates",
          "aggregate.Aggregates",
          "any_value avg bool_and bool_or count every first max min stddev stddev_pop stddev_samp sum"
              + " var_pop var_samp variance");

  static final List<Entry> ENTRIES =
      List.of(
          new Entry("Operators", "scalar.Operators", "% * + - / mod negate ||"),
          new Entry("Arrays and structs", "scalar.ArrayFunctions", "array array_contains array_distinct array_get array_join array_length array_position array_size array_slice array_sort cardinality element_at named_struct row size sort_array struct"),
          AGGREGATES);

  private static final Map<String, Entry> BY_NAME = new HashMap<>();
  private static final Map<String, FunctionFamily> LOADED = new ConcurrentHashMap<>();

  static {
    for (Entry entry : ENTRIES) {
      for (String name : entry.names().split(" ")) {
        BY_NAME.put(name, entry);
      }
    }
  }

  private BuiltIns() {}

  static Set<String> names() {
    return BY_NAME.keySet();
  }

  static boolean isAggregate(String name) {
    return BY_NAME.get(name) == AGGREGATES;
  }

  static @Nullable FunctionFamily find(String name) {
    Entry entry = BY_NAME.get(name);
    return entry == null ? null : load(entry);
  }

  static FunctionFamily load(Entry entry) {
    return LOADED.computeIfAbsent(entry.className(), BuiltIns::instantiate);
  }

  private static FunctionFamily instantiate(String className) {
    try {
      Class<?> owner = Class.forName(BuiltIns.class.getPackageName() + "." + className);
      return FunctionFamily.class.isAssignableFrom(owner)
          ? owner.asSubclass(FunctionFamily.class).getConstructor().newInstance()
          : new OverloadedFunctions(owner, false);
    } catch (ReflectiveOperationException e) {
      throw MiniSqlException.from(e);
    }
  }
}
