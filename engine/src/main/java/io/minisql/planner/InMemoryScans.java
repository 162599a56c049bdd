package io.minisql.planner;

import io.minisql.plan.Relation;
import io.minisql.plan.SourceRelation;
import org.jspecify.annotations.Nullable;

/** Scans a cached relation. */
final class InMemoryScans extends ScanStrategy {
  @Override
  @Nullable String scanName(SourceRelation relation) {
    return relation instanceof Relation ? null : "InMemoryScan";
  }
}
