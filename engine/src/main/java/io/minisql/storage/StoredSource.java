package io.minisql.storage;

import io.minisql.error.SqlError;
import io.minisql.source.ScanRequest;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.source.TableStatistics;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.rows.Block;
import io.minisql.storage.rows.VisibleSegment;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stored table as queries read it: through their statement's transaction. */
public final class StoredSource implements TableSource {
  /** The name of the extra column that holds row ids. */
  public static final String ROW_ID = "_rowid_";

  private final long tableId;
  private final QualifiedName name;
  private final boolean withRowIds;

  StoredSource(long tableId, QualifiedName name, boolean withRowIds) {
    this.tableId = tableId;
    this.name = name;
    this.withRowIds = withRowIds;
  }

  public long tableId() {
    return tableId;
  }

  /** The version of the table that a statement reads. */
  public Table tableIn(StoreStatement statement) {
    Table table = statement.tableToRead(tableId);
    if (table == null) {
      throw SqlError.UNKNOWN_TABLE.with(name);
    }
    return table;
  }

  @Override
  public String name() {
    return name.toString();
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    StoreStatement statement = StoreStatement.of(context);
    return new Contents(tableIn(statement), statement, withRowIds);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StoredSource source
        && tableId == source.tableId
        && withRowIds == source.withRowIds;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(tableId) * 2 + (withRowIds ? 1 : 0);
  }

  private record Version(long storageId, long lastChange, boolean withRowIds) {}

  private record Contents(Table table, StoreStatement statement, boolean withRowIds)
      implements TableSnapshot {
    @Override
    public Schema schema() {
      if (!withRowIds) {
        return table.schema();
      }
      List<Field> fields = new ArrayList<>(table.schema().fields());
      fields.add(new Field(ROW_ID, DataType.BIGINT, false));
      return new Schema(fields);
    }

    @Override
    public Object version() {
      // Whoever asks may answer from a copy instead, and that is a read too.
      statement.transaction.noteRead(table);
      long lastChange = table.rows.lastChange();
      boolean seesLatest =
          lastChange <= statement.visibility().time() && !statement.followsOwnWritesTo(table);
      return seesLatest
          ? new Version(table.definition().storageId(), lastChange, withRowIds)
          : new Object();
    }

    @Override
    public TableStatistics statistics() {
      return new StoredStatistics(table.rows.statistics().current(), table.definition());
    }

    @Override
    public List<Split> splits(ScanRequest request) {
      statement.transaction.noteRead(table);
      statement.transaction.store.housekeeper.noteScan(table.rows);
      List<Split> splits = new ArrayList<>();
      for (Block block : table.rows.blocks()) {
        splits.add(
            Split.of(new VisibleSegment(block, table.schema().size(), statement.visibility())));
      }
      return splits;
    }
  }
}
