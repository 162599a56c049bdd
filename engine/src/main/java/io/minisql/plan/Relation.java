package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.source.TableStatistics;
import java.util.List;

/** A file, a folder or an application's own table. */
public final class Relation extends SourceRelation {
  public Relation(TableSource source, List<Attribute> columns, TableStatistics statistics) {
    super(source, columns, statistics);
  }

  /** The source with new columns, as the statement sees it. */
  public static Relation of(TableSource source, StatementContext context) {
    TableSnapshot snapshot = context.snapshot(source);
    return new Relation(source, Attribute.of(snapshot.schema()), snapshot.statistics());
  }

  @Override
  public Relation withOutput(List<Attribute> newColumns) {
    return new Relation(source(), newColumns, tableStatistics());
  }
}
