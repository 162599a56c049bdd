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
          new Entry(
              "Strings",
              "scalar.StringFunctions",
              "ascii bit_length char char_length character_length chr concat concat_ws initcap lcase length lower lpad octet_length repeat replace reverse rpad space translate ucase unicode upper"),
          new Entry(
              "Parts of strings",
              "scalar.SubstringFunctions",
              "btrim left ltrim right rtrim split_part substr substring trim"),
          new Entry(
              "Searching strings",
              "scalar.MatchingFunctions",
              "contains ends_with endswith ilike instr like locate position starts_with startswith strpos"),
          new Entry(
              "Regular expressions",
              "scalar.RegexFunctions",
              "regexp regexp_extract regexp_like regexp_replace regexp_substr rlike split"),
          new Entry(
              "Rounding",
              "scalar.RoundingFunctions",
              "abs ceil ceiling floor round trunc truncate"),
          new Entry(
              "Mathematics",
              "scalar.MathFunctions",
              "acos asin atan atan2 cbrt cos degrees exp isnan ln log log10 log2 pi pow power radians rand random sign sin sqrt tan"),
          new Entry("Bits", "scalar.BitFunctions", "bit_count bitand bitnot bitor bitxor"),
          new Entry("Least and greatest", "scalar.ExtremeFunctions", "greatest least"),
          new Entry(
              "Parts of dates and times",
              "scalar.DatePartFunctions",
              "date_part day day_of_month day_of_week day_of_year dayname dayofmonth dayofweek dayofyear extract hour iso_day_of_week iso_week iso_year minute month monthname quarter second week weekofyear year"),
          new Entry(
              "Date arithmetic",
              "scalar.DateFunctions",
              "add_months date_add date_diff date_sub date_trunc dateadd datediff last_day make_date timestampadd timestampdiff"),
          new Entry(
              "Arrays and structs",
              "scalar.ArrayFunctions",
              "array array_contains array_distinct array_get array_join array_length array_position array_size array_slice array_sort cardinality element_at named_struct row size sort_array struct"),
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
