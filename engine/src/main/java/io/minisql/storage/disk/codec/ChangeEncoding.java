package io.minisql.storage.disk.codec;

import io.minisql.storage.journal.Change;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A sequence of changes as bytes. A table's column types are given with its first rows only. */
public final class ChangeEncoding {
  private static final int DEFINE = 1;
  private static final int DROP = 2;
  private static final int INSERT = 3;
  private static final int DELETE = 4;
  private static final int COUNT = 5;

  private final Map<Long, List<DataType>> typesByStorage = new HashMap<>();

  public void put(Encoder out, Change change) {
    if (change instanceof Change.Insert insert) {
      putRows(out.putByte(INSERT), insert);
    } else if (change instanceof Change.Delete delete) {
      long[] ids = delete.rowIds();
      out.putByte(DELETE).putLong(delete.storageId()).putRuns(ids.length, i -> ids[i]);
    } else if (change instanceof Change.Count count) {
      out.putByte(COUNT).putLong(count.counterId()).putLong(count.issued());
    } else if (change instanceof Change.Define define) {
      DefinitionEncoding.put(out.putByte(DEFINE), define.definition());
    } else {
      DefinitionEncoding.put(out.putByte(DROP), ((Change.Drop) change).definition());
    }
  }

  public Change get(Decoder in) {
    int kind = in.getByte();
    return switch (kind) {
      case INSERT -> getRows(in);
      case DELETE -> new Change.Delete(in.getLong(), in.getRuns());
      case COUNT -> new Change.Count(in.getLong(), in.getLong());
      case DEFINE -> new Change.Define(DefinitionEncoding.get(in));
      case DROP -> new Change.Drop(DefinitionEncoding.get(in));
      default -> throw new IllegalArgumentException("it has an unknown kind of change, " + kind);
    };
  }

  private void putRows(Encoder out, Change.Insert insert) {
    List<DataType> types = insert.types();
    boolean withTypes = !types.equals(typesByStorage.put(insert.storageId(), types));
    out.putLong(insert.storageId()).putBoolean(withTypes);
    if (withTypes) {
      out.putList(types, type -> DefinitionEncoding.putType(out, type));
    }
    Batch rows = insert.rows();
    out.putLong(insert.firstRowId()).putLong(rows.rowCount());
    for (int column = 0; column < types.size(); column++) {
      out.putColumn(rows.column(column), rows.rows(), types.get(column));
    }
  }

  private Change getRows(Decoder in) {
    long storageId = in.getLong();
    if (in.getBoolean()) {
      typesByStorage.put(storageId, in.getList(() -> DefinitionEncoding.getType(in)));
    }
    List<DataType> types = Objects.requireNonNull(typesByStorage.get(storageId));
    long firstRowId = in.getLong();
    int rowCount = in.getInt();
    Vector[] columns = new Vector[types.size()];
    for (int column = 0; column < columns.length; column++) {
      columns[column] = in.getColumn(rowCount, types.get(column));
    }
    return new Change.Insert(storageId, types, firstRowId, Batch.dense(rowCount, columns));
  }
}
