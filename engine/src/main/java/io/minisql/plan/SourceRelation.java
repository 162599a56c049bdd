package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.source.TableSource;
import io.minisql.source.TableStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a {@link TableSource}. Its output is always the whole schema, in order; the planner
 * scans only the columns that the nodes above use.
 */
public abstract class SourceRelation extends LeafNode {
  private final TableSource source;
  private final List<Attribute> columns;
  private final TableStatistics statistics;
  private @Nullable TableSample sample;

  protected SourceRelation(
      TableSource source, List<Attribute> columns, TableStatistics statistics) {
    this.source = source;
    this.columns = List.copyOf(columns);
    this.statistics = statistics;
  }

  public final TableSource source() {
    return source;
  }

  public final TableStatistics tableStatistics() {
    return statistics;
  }

  /** The same table under other column ids. */
  public abstract SourceRelation withOutput(List<Attribute> newColumns);

  @Override
  protected final List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected Statistics computeStats() {
    return new Statistics(isStreaming() ? Statistics.STREAM_ROWS : (double) statistics.rowCount());
  }

  final TableSample sample() {
    TableSample known = sample;
    if (known == null) {
      known = new TableSample(this);
      sample = known;
    }
    return known;
  }

  @Override
  public final boolean isStreaming() {
    return source.isStreaming();
  }

  @Override
  public final void refresh() {
    source.refresh();
  }

  @Override
  protected final List<?> arguments() {
    return List.of(source, columns);
  }

  @Override
  protected String details() {
    return source.name() + " " + columns;
  }
}
