package io.minisql.planner;

import io.minisql.format.parquet.ParquetSource;
import io.minisql.plan.SourceRelation;
import org.jspecify.annotations.Nullable;

/** Scans Parquet files. */
final class ParquetOperations extends ScanStrategy {
  @Override
  @Nullable String scanName(SourceRelation relation) {
    return relation.source() instanceof ParquetSource ? "ParquetScan" : null;
  }
}
