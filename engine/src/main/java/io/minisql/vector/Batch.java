package io.minisql.vector;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows of a table: its columns, and which of their rows count. */
public record Batch(Vector[] columns, Selection rows) {
  /** No rows. An operator returns it to say that it has nothing yet. */
  public static final Batch EMPTY = dense(0);

  /** A batch of the first rows of each column. */
  public static Batch dense(int rowCount, Vector... columns) {
    return new Batch(columns, Selection.first(rowCount));
  }

  /** A batch of rows of boxed values. */
  public static Batch ofRows(
      List<DataType> types, List<? extends List<? extends @Nullable Object>> rows) {
    Vector[] columns = new Vector[types.size()];
    for (int column = 0; column < columns.length; column++) {
      VectorBuilder builder = new VectorBuilder(types.get(column), rows.size());
      for (List<? extends @Nullable Object> row : rows) {
        builder.append(row.get(column));
      }
      columns[column] = builder.build();
    }
    return dense(rows.size(), columns);
  }

  public int rowCount() {
    return rows.count();
  }

  public boolean isEmpty() {
    return rows.count() == 0;
  }

  public Vector column(int index) {
    return columns[index];
  }

  /** The boxed value of a column in the batch's n-th row. */
  public @Nullable Object get(int index, int column, DataType type) {
    return columns[column].get(rows.row(index), type);
  }

  public Batch with(Selection otherRows) {
    return new Batch(columns, otherRows);
  }

  public Batch slice(int from, int to) {
    return from == 0 && to == rowCount() ? this : with(rows.slice(from, to));
  }

  /** A column's selected rows alone, numbered from 0. */
  public Vector gather(int column) {
    Vector vector = columns[column];
    boolean whole = rows.positions() == null && rows.start() == 0 && rowCount() == vector.size();
    return whole ? vector : vector.gather(rows);
  }
}
