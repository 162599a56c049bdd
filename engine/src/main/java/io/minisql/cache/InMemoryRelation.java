package io.minisql.cache;

import io.minisql.expression.Attribute;
import io.minisql.plan.SourceRelation;
import io.minisql.source.TableSource;
import io.minisql.source.TableStatistics;
import java.util.List;

/** A cached plan's rows. The first scan that finds them missing or outdated computes them. */
public final class InMemoryRelation extends SourceRelation {
  InMemoryRelation(TableSource source, List<Attribute> columns, TableStatistics statistics) {
    super(source, columns, statistics);
  }

  @Override
  public InMemoryRelation withOutput(List<Attribute> newColumns) {
    return new InMemoryRelation(source(), newColumns, tableStatistics());
  }
}
