package io.minisql.format.parquet;

import io.minisql.error.SqlError;
import io.minisql.format.FileVersion;
import io.minisql.format.parquet.metadata.FileColumn;
import io.minisql.format.parquet.metadata.Footer;
import org.jspecify.annotations.Nullable;

/**
 * A file of a table. The arrays go by a column's position in the table.
 *
 * @param positions where the file stores each column, or {@link #NOT_STORED}
 * @param constants the boxed value in all rows of a column that is not stored: its folder's, or
 *     null
 */
record TableFile(
    FileVersion version, Footer footer, int[] positions, @Nullable Object[] constants) {
  static final int NOT_STORED = -1;

  void requireReadable(int column) {
    if (positions[column] == NOT_STORED) {
      return;
    }
    FileColumn stored = footer.columns().get(positions[column]);
    if (stored.unreadable() != null) {
      throw SqlError.FILE_UNSUPPORTED
          .with(
              version,
              "column \""
                  + stored.name()
                  + "\" "
                  + stored.unreadable()
                  + ", which is not supported")
          .hint("Select the other columns by name.");
    }
  }
}
