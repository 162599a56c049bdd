package io.minisql.format.parquet;

import io.minisql.error.SqlError;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options of a Parquet table.
 *
 * @param binaryAsString whether byte strings without a type are text, as Impala and old Hive meant
 * @param hivePartitioning whether {@code key=value} folders are columns
 */
record ParquetOptions(boolean binaryAsString, boolean hivePartitioning) {
  private static final List<String> NAMES =
      List.of("binary_as_string", "hive_partitioning", "union_by_name", "mergeschema");

  static ParquetOptions parse(Map<String, String> options) {
    Map<String, Boolean> flags = new HashMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      String name = option.getKey().toLowerCase(Locale.ROOT);
      if (!NAMES.contains(name)) {
        throw SqlError.UNKNOWN_OPTION.with(option.getKey(), "Parquet").suggesting(name, NAMES);
      }
      flags.put(name, flag(option.getKey(), option.getValue()));
    }
    for (String name : List.of("union_by_name", "mergeschema")) {
      if (!flags.getOrDefault(name, true)) {
        throw SqlError.INVALID_OPTION.with(false, name, "files are always matched by column name");
      }
    }
    return new ParquetOptions(
        flags.getOrDefault("binary_as_string", false),
        flags.getOrDefault("hive_partitioning", true));
  }

  private static boolean flag(String name, String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw SqlError.INVALID_OPTION.with(value, name, "it is true or false");
    };
  }

  // Written out because a record's own equals and hashCode cost start-up time to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ParquetOptions options
        && binaryAsString == options.binaryAsString
        && hivePartitioning == options.hivePartitioning;
  }

  @Override
  public int hashCode() {
    return (binaryAsString ? 1 : 0) | (hivePartitioning ? 2 : 0);
  }
}
