package io.minisql.format.parquet;

import io.minisql.format.ColumnCache;
import io.minisql.format.parquet.metadata.ColumnChunk;
import io.minisql.source.ScanRequest;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableStatistics;
import io.minisql.type.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A Parquet table as one statement sees it. */
final class ParquetSnapshot implements TableSnapshot {
  private final ParquetTable table;
  private final Object version;
  private final StatementContext context;

  ParquetSnapshot(ParquetTable table, Object version, StatementContext context) {
    this.table = table;
    this.version = version;
    this.context = context;
  }

  @Override
  public Schema schema() {
    return table.schema();
  }

  @Override
  public Object version() {
    return version;
  }

  @Override
  public List<Path> files() {
    return table.paths();
  }

  @Override
  public TableStatistics statistics() {
    return table.statistics().readThrough(context);
  }

  @Override
  public List<Split> splits(ScanRequest request) {
    request.columns().forEach(table::requireReadable);
    ColumnCache cache = new ColumnCache(context, () -> decodedBytes(request.columns()));
    List<Split> splits = new ArrayList<>();
    for (TablePart part : table.parts()) {
      new PartScan(table, part, cache, context).addSplits(request.columns(), splits);
    }
    return splits;
  }

  private long decodedBytes(List<Integer> columns) {
    long bytes = 0;
    for (TablePart part : table.parts()) {
      for (int column : columns) {
        ColumnChunk chunk = part.chunk(column);
        bytes += chunk == null ? 0 : chunk.decodedBytes();
      }
    }
    return bytes;
  }
}
