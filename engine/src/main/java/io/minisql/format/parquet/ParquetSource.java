package io.minisql.format.parquet;

import io.minisql.error.SqlError;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Parquet file, or a folder or glob of them, as a table. */
public final class ParquetSource implements TableSource {
  private final String path;

  public ParquetSource(String path, Map<String, String> options) {
    for (String option : options.keySet()) {
      throw SqlError.UNKNOWN_OPTION.with(option, "Parquet");
    }
    this.path = path;
  }

  @Override
  public String name() {
    return path;
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    throw SqlError.UNSUPPORTED.with("Reading Parquet");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ParquetSource source && path.equals(source.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
