package io.minisql.storage;

import io.minisql.source.ColumnStatistics;
import io.minisql.source.TableStatistics;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Estimates about a stored table's rows, sharpened by what its keys promise. */
public record StoredStatistics(TableStatistics rows, TableDefinition definition)
    implements TableStatistics {
  @Override
  public long rowCount() {
    return rows.rowCount();
  }

  @Override
  public ColumnStatistics column(int column) {
    ColumnStatistics measured = rows.column(column);
    if (!uniqueKeys().contains(List.of(column))) {
      return measured;
    }
    long distinct = Math.round((double) rowCount() * (1 - measured.nullFraction()));
    return new ColumnStatistics(measured.min(), measured.max(), distinct, measured.nullFraction());
  }

  @Override
  public @Nullable Vector sample(int column) {
    return rows.sample(column);
  }

  @Override
  public List<List<Integer>> uniqueKeys() {
    return definition.indexes().stream()
        .filter(index -> index.kind().isUnique())
        .map(index -> Arrays.stream(definition.positions(index.columnIds())).boxed().toList())
        .toList();
  }
}
