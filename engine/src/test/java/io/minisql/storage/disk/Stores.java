package io.minisql.storage.disk;

import io.minisql.config.Settings;
import io.minisql.format.Tables;
import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.SegmentReader;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.storage.Isolation;
import io.minisql.storage.Store;
import io.minisql.storage.StoreSession;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.storage.Transaction;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.io.Disk;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Short ways to write and read a store. */
final class Stores {
  static final Settings READ_ONLY = Settings.DEFAULTS.with("read_only", "true");

  private Stores() {}

  static DurableStore open(Path folder) {
    return open(folder, Settings.DEFAULTS);
  }

  static DurableStore open(Path folder, Settings settings) {
    return DurableStore.open(Disk.LOCAL, folder, settings, DurableStore.CHECKPOINT_BYTES);
  }

  static void commit(Store store, Consumer<StoreStatement> work) {
    try (StoreSession session = store.openSession()) {
      Transaction transaction = session.begin(Isolation.READ_COMMITTED, false);
      run(transaction, work);
      transaction.commit();
    }
  }

  static void run(Transaction transaction, Consumer<StoreStatement> work) {
    try (StoreStatement statement = transaction.startStatement(Settings.DEFAULTS)) {
      work.accept(statement);
      statement.finish();
    }
  }

  static Table table(StoreStatement statement, String name) {
    return statement.catalog().table(QualifiedName.of(name));
  }

  /** A table of a BIGINT primary key and a text. */
  static void createPairs(StoreStatement statement, String name) {
    Table table =
        statement
            .editor()
            .createTable(
                QualifiedName.of(name),
                List.of(
                    ColumnDefinition.of("k", DataType.BIGINT),
                    ColumnDefinition.of("v", DataType.VARCHAR)));
    statement.editor().alter(table).addIndex(null, IndexKind.PRIMARY_KEY, List.of("k"), List.of());
  }

  /** Inserts, replaces or, for a null text, deletes. */
  static void put(StoreStatement statement, String name, long key, String text) {
    Table table = table(statement, name);
    long rowId = statement.find(table.indexes().get(0), key);
    Object[] row = text == null ? null : new Object[] {key, Bytes.of(text)};
    if (rowId == StoreStatement.GONE) {
      if (row != null) {
        statement.insert(table, row);
      }
    } else if (row == null) {
      statement.delete(table, rowId);
    } else {
      statement.update(table, rowId, row);
    }
  }

  static Map<Long, String> pairs(Store store, String name) {
    return rows(store, name).stream()
        .collect(Collectors.toMap(row -> (Long) row.get(0), row -> row.get(1).toString()));
  }

  /** In the order of a scan; none if there is no such table. */
  static List<List<Object>> rows(Store store, String name) {
    List<List<Object>> rows = new ArrayList<>();
    try (StoreSession session = store.openSession();
        StatementContext context = Tables.statement()) {
      Table table =
          table(session.begin(Isolation.READ_COMMITTED, true).startStatement(context), name);
      if (table == null) {
        return rows;
      }
      List<Integer> columns = IntStream.range(0, table.schema().size()).boxed().toList();
      for (Split split :
          context.snapshot(table.source()).splits(new ScanRequest(columns, List.of()))) {
        try (SegmentReader reader = split.open()) {
          for (Segment segment = reader.next(); segment != null; segment = reader.next()) {
            Batch batch =
                new Batch(
                    columns.stream().map(segment::column).toArray(Vector[]::new),
                    segment.liveRows(0, segment.rowCount()));
            for (int i = 0; i < batch.rowCount(); i++) {
              int row = i;
              rows.add(
                  columns.stream()
                      .map(column -> batch.get(row, column, table.schema().field(column).type()))
                      .toList());
            }
          }
        }
      }
    }
    return rows;
  }

  static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  /** A copy of an open database's files is what a crash at that moment would leave. */
  static Path copy(Path folder, Path target) throws IOException {
    Files.createDirectories(target);
    for (Path file : files(folder, "")) {
      if (!file.endsWith(DatabaseFolder.LOCK)) {
        Files.copy(file, target.resolve(file.getFileName()));
      }
    }
    return target;
  }
}
