package io.minisql.format.parquet.metadata;

import java.util.List;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.jspecify.annotations.Nullable;

/** What the program that wrote a file means for how its values and statistics are taken. */
final class WriterTraits {
  private final @Nullable List<ColumnOrder> orders;
  private final boolean misordersDecimals;
  private boolean hybridCalendar;
  private boolean hybridCalendarInInt96;

  WriterTraits(FileMetaData metadata) {
    orders = metadata.getColumn_orders();
    // It took its present name, parquet-cpp-arrow, in the release that mended this.
    misordersDecimals =
        metadata.isSetCreated_by() && metadata.getCreated_by().startsWith("parquet-cpp version");
    if (metadata.isSetKey_value_metadata()) {
      metadata.getKey_value_metadata().forEach(this::note);
    }
  }

  private void note(KeyValue entry) {
    switch (entry.getKey()) {
      case "org.apache.spark.legacyDateTime" -> hybridCalendar = true;
      case "org.apache.spark.legacyINT96" -> hybridCalendarInInt96 = true;
      case "org.apache.spark.version" -> {
        String version = String.valueOf(entry.getValue());
        hybridCalendar |= version.startsWith("2.");
        hybridCalendarInInt96 |= version.startsWith("2.") || version.startsWith("3.0.");
      }
      default -> {}
    }
  }

  /** Whether the file says that a stored column's bounds follow the order of its type. */
  boolean ordersByType(int leaf) {
    return orders != null
        && leaf < orders.size()
        && (orders.get(leaf).isSetTYPE_ORDER() || orders.get(leaf).isSetIEEE_754_TOTAL_ORDER());
  }

  /** Whether the bounds of decimals stored as bytes were found by comparing those wrongly. */
  boolean misordersDecimals() {
    return misordersDecimals;
  }

  /** Whether days before 15 October 1582 are counted in the Julian calendar, as old Spark does. */
  boolean usesHybridCalendar(boolean int96) {
    return int96 ? hybridCalendarInInt96 : hybridCalendar;
  }
}
