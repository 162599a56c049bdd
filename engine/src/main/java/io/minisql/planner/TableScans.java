package io.minisql.planner;

import io.minisql.exec.scan.ScanExec;
import io.minisql.plan.SourceRelation;
import io.minisql.storage.StoredSource;
import org.jspecify.annotations.Nullable;

/** Scans a stored table, through an index where its condition promises few rows. */
final class TableScans extends ScanStrategy {
  @Override
  @Nullable String scanName(SourceRelation relation) {
    return relation.source() instanceof StoredSource ? "TableScan" : null;
  }

  @Override
  ScanExec refine(ScanExec scan) {
    IndexChoice choice = IndexChoice.of(scan);
    return choice == null ? scan : choice.byCondition();
  }
}
