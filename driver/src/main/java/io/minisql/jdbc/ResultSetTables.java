package io.minisql.jdbc;

import io.minisql.Session;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.memory.Reservation;
import io.minisql.plan.TableName;
import io.minisql.source.StatementContext;
import io.minisql.source.application.CopiedTable;
import io.minisql.source.compact.CompactTable;
import io.minisql.source.compact.TableEncoder;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Makes another database's {@link ResultSet} a table that a {@link Session} can query. */
public final class ResultSetTables {
  private static final int BATCH_ROWS = 4096;

  private ResultSetTables() {}

  /**
   * Copies the remaining rows into memory, as a temporary table in place of any of that name. The
   * result set is left open, after its last row.
   */
  public static void register(Session session, String name, ResultSet rows) throws SQLException {
    try (StatementContext context = new StatementContext(session.settings(), List.of())) {
      CompactTable table = SqlExceptions.translating(() -> copy(rows, context));
      session.catalog().registerTable(TableName.of(name), new CopiedTable(name, table));
    }
  }

  private static CompactTable copy(ResultSet rows, StatementContext context) throws SQLException {
    List<ForeignColumn> columns = new ArrayList<>();
    ResultSetMetaData metadata = rows.getMetaData();
    for (int column = 1; column <= metadata.getColumnCount(); column++) {
      columns.add(new ForeignColumn(metadata, column, context.settings().timeZone()));
    }
    // Batches wait here until the end, because some types are known only from all their values.
    Reservation waiting = context.memory().newReservation();
    List<Integer> batchSizes = new ArrayList<>();
    for (int size = BATCH_ROWS; size == BATCH_ROWS; ) {
      for (size = 0; size < BATCH_ROWS && rows.next(); size++) {
        for (ForeignColumn column : columns) {
          column.read(rows);
        }
      }
      batchSizes.add(size);
      columns.forEach(ForeignColumn::endBatch);
      waiting.resize(columns.stream().mapToLong(ForeignColumn::retainedBytes).sum());
    }
    Schema schema = new Schema(columns.stream().map(ForeignColumn::field).toList());
    TableEncoder encoder = new TableEncoder(schema, context.memory().newReservation());
    for (int size : batchSizes) {
      encoder.append(
          Batch.dense(size, columns.stream().map(ForeignColumn::takeBatch).toArray(Vector[]::new)));
      waiting.resize(columns.stream().mapToLong(ForeignColumn::retainedBytes).sum());
    }
    return encoder.finish();
  }
}
