package io.minisql.jdbc.result;

import io.minisql.error.SqlError;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.plan.BatchStream;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a stream of batches a cell at a time. */
public final class MiniSqlResultSet extends LargeValueResultSet {
  private static final ResultColumn[] NOT_ON_A_ROW = {};
  private static final Batch ONE_ROW = Batch.dense(1);

  private final Schema schema;
  private final Cursor cursor;
  private final ResultOwner owner;
  private final ResultColumn[] columns;
  // The columns while there is a current row, so that one bounds check guards every getter.
  private ResultColumn[] readable = NOT_ON_A_ROW;
  private int @Nullable [] positions;
  // The values of a batch that has no vectors, which cost more to make than a lookup does.
  private @Nullable Object @Nullable [] onlyRow;
  private int firstRow;
  private int batchRows;
  private long rowsBeforeBatch;
  private int index = -1;
  private int row;
  private boolean wasNull;
  private boolean afterLast;
  private volatile boolean closed;

  /** The zone is the session's, in which instants are shown. */
  public MiniSqlResultSet(Schema schema, BatchStream batches, ZoneId zone, ResultOwner owner) {
    super(schema);
    this.schema = schema;
    this.cursor = new Cursor(batches);
    this.owner = owner;
    this.columns = new ResultColumn[schema.size()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = new ResultColumn(schema.field(i).type(), zone);
    }
  }

  /** A result of boxed rows that belongs to no statement. */
  public static MiniSqlResultSet ofRows(
      Schema schema, List<List<@Nullable Object>> rows, ZoneId zone) {
    BatchStream stream = BatchStream.of(Batch.ofRows(schema.types(), rows));
    return new MiniSqlResultSet(schema, stream, zone, ResultOwner.NONE);
  }

  /** A result of one boxed row, or of none. */
  public static MiniSqlResultSet ofRow(
      Schema schema, @Nullable Object @Nullable [] row, ZoneId zone, ResultOwner owner) {
    BatchStream stream = BatchStream.of(row == null ? Batch.EMPTY : ONE_ROW);
    MiniSqlResultSet result = new MiniSqlResultSet(schema, stream, zone, owner);
    result.onlyRow = row;
    return result;
  }

  /** Waits for the first rows, so that an early error comes from the call that ran the query. */
  public void awaitFirstRows() throws SQLException {
    cursor.peek();
  }

  @Override
  public boolean next() throws SQLException {
    requireOpen();
    if (index + 1 < batchRows) {
      index++;
    } else if (!nextBatch()) {
      return false;
    }
    row = positions == null ? firstRow + index : positions[index];
    return true;
  }

  private boolean nextBatch() throws SQLException {
    readable = NOT_ON_A_ROW;
    Batch batch = cursor.take();
    if (batch == null) {
      afterLast = true;
      return false;
    }
    Selection rows = batch.rows();
    for (int i = 0; i < columns.length; i++) {
      if (onlyRow == null) {
        columns[i].bind(batch.column(i), rows);
      } else {
        columns[i].bindValue(onlyRow[i]);
      }
    }
    // A copy, which stays good when isLast makes the engine move on.
    positions = rows.slice(0, rows.count()).positions();
    firstRow = rows.start();
    rowsBeforeBatch += batchRows;
    batchRows = rows.count();
    index = 0;
    readable = columns;
    return true;
  }

  /** The column of a cell that is about to be read. It sets {@link #wasNull}. */
  private ResultColumn cell(int column) throws SQLException {
    ResultColumn[] current = readable;
    if (column < 1 || column > current.length) {
      throw noSuchCell(column);
    }
    ResultColumn found = current[column - 1];
    wasNull = found.isNull(row);
    return found;
  }

  private SQLException noSuchCell(int column) throws SQLException {
    requireOpen();
    SqlExceptions.position("column", column, columns.length);
    return SqlExceptions.of(
        SqlError.NO_CURRENT_ROW, afterLast ? "it is past the last one" : "call next() first");
  }

  @Override
  public boolean wasNull() throws SQLException {
    requireOpen();
    return wasNull;
  }

  @Override
  public boolean getBoolean(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return !wasNull && cell.getBoolean(index, row);
  }

  @Override
  public byte getByte(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getByte(index, row);
  }

  @Override
  public short getShort(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getShort(index, row);
  }

  @Override
  public int getInt(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getInt(index, row);
  }

  @Override
  public long getLong(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getLong(index, row);
  }

  @Override
  public float getFloat(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getFloat(row);
  }

  @Override
  public double getDouble(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? 0 : cell.getDouble(index, row);
  }

  @Override
  public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getBigDecimal(index, row);
  }

  @Override
  public @Nullable String getString(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getString(index, row);
  }

  @Override
  public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getDate(index, row, calendar);
  }

  @Override
  public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getTime(index, row, calendar);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar)
      throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getTimestamp(index, row, calendar);
  }

  @Override
  public @Nullable Object getObject(int column) throws SQLException {
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.getObject(index, row);
  }

  @Override
  public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
    SqlExceptions.require(type != null, "getObject", "the class is null");
    ResultColumn cell = cell(column);
    return wasNull ? null : cell.get(row, type);
  }

  @Override
  public int getRow() throws SQLException {
    requireOpen();
    long number = afterLast ? 0 : rowsBeforeBatch + index + 1;
    return (int) Math.min(Integer.MAX_VALUE, number);
  }

  @Override
  public boolean isBeforeFirst() throws SQLException {
    requireOpen();
    return index < 0 && cursor.peek() != null;
  }

  @Override
  public boolean isLast() throws SQLException {
    return getRow() > 0 && index + 1 == batchRows && cursor.peek() == null;
  }

  @Override
  public boolean isAfterLast() throws SQLException {
    requireOpen();
    return afterLast && index >= 0;
  }

  @Override
  public ResultSetMetaData getMetaData() throws SQLException {
    requireOpen();
    return new MiniSqlResultSetMetaData(schema);
  }

  @Override
  public @Nullable Statement getStatement() throws SQLException {
    requireOpen();
    return owner.statement();
  }

  @Override
  public boolean isClosed() {
    return closed || owner.sessionClosed();
  }

  @Override
  public void close() throws SQLException {
    if (!closed) {
      closed = true;
      readable = NOT_ON_A_ROW;
      cursor.close();
      owner.resultClosed(this);
    }
  }
}
