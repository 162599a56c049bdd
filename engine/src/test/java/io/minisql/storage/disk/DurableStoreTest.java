package io.minisql.storage.disk;

import static io.minisql.format.Tables.assertFails;
import static io.minisql.storage.disk.Stores.commit;
import static io.minisql.storage.disk.Stores.files;
import static io.minisql.storage.disk.Stores.open;
import static io.minisql.storage.disk.Stores.pairs;
import static io.minisql.storage.disk.Stores.put;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import io.minisql.format.parquet.write.SampleValues;
import io.minisql.storage.Isolation;
import io.minisql.storage.StoreSession;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.storage.Transaction;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.disk.ForgetfulDisk.Fault;
import io.minisql.storage.disk.io.Disk;
import io.minisql.storage.disk.log.CommitLog;
import io.minisql.storage.disk.log.LogFile;
import io.minisql.storage.disk.log.LogReader;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import io.minisql.type.DataType;
import io.minisql.type.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DurableStoreTest {
  @TempDir Path root;
  private Path folder;

  @BeforeEach
  void nameFolder() {
    folder = root.resolve("db");
  }

  @Test
  void everyTypeSurvivesTheLogACheckpointAndABackup() throws IOException {
    List<DataType> types =
        Stream.concat(SampleValues.FLAT_TYPES.stream(), SampleValues.OTHER_TYPES.stream()).toList();
    Random random = new Random(1);
    List<List<Object>> columns =
        types.stream().map(type -> SampleValues.column(type, 2000, 1000, 0.1, random)).toList();
    List<List<Object>> rows =
        IntStream.range(0, 2000)
            .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
            .toList();
    Schema schema = SampleValues.schema(types);
    try (DurableStore store = open(folder)) {
      commit(
          store.store(),
          statement -> {
            Table table =
                statement
                    .editor()
                    .createTable(
                        QualifiedName.of("all/types"),
                        schema.fields().stream()
                            .map(field -> ColumnDefinition.of(field.name(), field.type()))
                            .toList());
            rows.forEach(row -> statement.insert(table, row.toArray()));
          });
      Stores.copy(folder, root.resolve("logged"));
      store.checkpoint();
      Backup.write(store.store(), Disk.LOCAL, root.resolve("backup"), () -> {});
    }
    assertThat(files(root.resolve("logged"), ".parquet")).isEmpty();
    assertThat(files(folder, ".log").get(0)).isEmptyFile();
    for (String name : List.of("logged", "db", "backup")) {
      try (DurableStore store = open(root.resolve(name))) {
        assertThat(Stores.rows(store.store(), "all/types")).as(name).isEqualTo(rows);
        commit(
            store.store(),
            statement ->
                assertThat(Stores.table(statement, "all/types").schema()).isEqualTo(schema));
      }
    }
  }

  @Test
  void aCheckpointRewritesOnlyWhatChangedAndDeletesOnlyItsOwnFiles() throws IOException {
    try (DurableStore store = open(folder)) {
      fill(store, "still", 100);
      fill(store, "busy", 100);
      store.checkpoint();
      Path still = files(folder, ".parquet").get(1);
      Path foreign = Files.writeString(folder.resolve("busy-00000000-000002.parquet"), "mine");
      commit(store.store(), statement -> put(statement, "still", 3, null));
      commit(
          store.store(),
          statement -> statement.editor().dropTable(Stores.table(statement, "busy"), false));
      store.checkpoint();
      assertThat(files(folder, ".parquet")).containsExactly(foreign, still);
    }
    try (DurableStore store = open(folder)) {
      assertThat(pairs(store.store(), "still")).hasSize(99).doesNotContainKey(3L);
    }
  }

  @Test
  void aFileOutlivesItsTableWhileAStatementMayReadIt() throws IOException {
    try (DurableStore store = open(folder)) {
      fill(store, "t", 10);
      store.checkpoint();
      try (StoreSession reader = store.store().openSession();
          StoreStatement old =
              reader.begin(Isolation.READ_COMMITTED, true).startStatement(Settings.DEFAULTS)) {
        commit(
            store.store(),
            statement -> statement.editor().dropTable(Stores.table(statement, "t"), false));
        store.checkpoint();
        assertThat(Stores.table(old, "t")).isNotNull();
        assertThat(files(folder, ".parquet")).hasSize(1);
      }
      store.deleteUnusedFiles();
      assertThat(files(folder, ".parquet")).isEmpty();
    }
  }

  @Test
  void updatesOfOneRowLeaveTheDiskFlat() throws IOException {
    long most = 0;
    try (DurableStore store = DurableStore.open(Disk.LOCAL, folder, Settings.DEFAULTS, 64 << 10)) {
      fill(store, "t", 1);
      for (int round = 0; round < 100; round++) {
        try (StoreSession session = store.store().openSession()) {
          Transaction transaction = session.begin(Isolation.READ_COMMITTED, false);
          for (int i = 0; i < 200; i++) {
            String text = (round + "/" + i).repeat(40);
            Stores.run(transaction, statement -> put(statement, "t", 0, text));
          }
          transaction.commit();
        }
        most =
            Math.max(
                most, files(folder, "").stream().mapToLong(file -> file.toFile().length()).sum());
      }
    }
    // The updates come to over 4 MB.
    assertThat(most).isLessThan(1 << 20);
    try (DurableStore store = open(folder)) {
      assertThat(pairs(store.store(), "t")).isEqualTo(Map.of(0L, "99/199".repeat(40)));
    }
  }

  @Test
  void anInterruptClosesNoFile() {
    try (DurableStore store = open(folder, Settings.DEFAULTS.with("column_cache", "0"))) {
      fill(store, "t", 10);
      Thread.currentThread().interrupt();
      commit(store.store(), statement -> put(statement, "t", 10, "interrupted"));
      store.checkpoint();
      assertThat(pairs(store.store(), "t")).hasSize(11);
      assertThat(Thread.interrupted()).isTrue();
      commit(store.store(), statement -> put(statement, "t", 11, "later"));
    }
    try (DurableStore store = open(folder)) {
      assertThat(pairs(store.store(), "t")).hasSize(12);
    }
  }

  @Test
  void aNewHardLinkDoesNotStopAFileFromBeingRead() throws IOException {
    try (DurableStore store = open(folder, Settings.DEFAULTS.with("column_cache", "0"))) {
      fill(store, "t", 10);
      store.checkpoint();
      Path file = files(folder, ".parquet").get(0);
      Files.createLink(root.resolve("link"), file);
      assertThat(file.toFile().setLastModified(1000)).isTrue();
      assertThat(pairs(store.store(), "t")).hasSize(10);
    }
  }

  @Test
  void aFullDiskFailsOnlyTheCommitsThatMeetIt() {
    ForgetfulDisk disk = new ForgetfulDisk(folder, 1);
    try (DurableStore store = DurableStore.open(disk, folder, Settings.DEFAULTS, 1 << 20)) {
      fill(store, "t", 1);
      disk.failAfter(-1, Fault.FULL);
      assertFails(
          () -> commit(store.store(), statement -> put(statement, "t", 1, "lost")),
          SqlError.DISK_FULL,
          "the disk is full");
      assertFails(store::checkpoint, SqlError.DISK_FULL, "the disk is full");
      disk.mend();
      commit(store.store(), statement -> put(statement, "t", 2, "kept"));
    }
    try (DurableStore store = open(folder)) {
      assertThat(pairs(store.store(), "t")).containsOnlyKeys(0L, 2L);
    }
  }

  @Test
  void aFailedSyncEndsWritingButNotReading() {
    ForgetfulDisk disk = new ForgetfulDisk(folder, 1);
    try (DurableStore store = DurableStore.open(disk, folder, Settings.DEFAULTS, 1 << 20)) {
      fill(store, "t", 1);
      disk.failAfter(0, Fault.SYNC);
      Runnable write = () -> commit(store.store(), statement -> put(statement, "t", 1, "lost"));
      assertFails(write::run, SqlError.FILE_UNWRITABLE, "Input/output error");
      assertFails(write::run, SqlError.DATABASE_READ_ONLY, "an earlier sync failed");
      assertFails(store::checkpoint, SqlError.DATABASE_READ_ONLY, "an earlier sync failed");
      assertThat(pairs(store.store(), "t")).containsOnlyKeys(0L);
    }
  }

  @Test
  void commitsThatWaitTogetherShareASync() throws IOException {
    ForgetfulDisk disk = new ForgetfulDisk(root, 1);
    try (CommitLog log = new CommitLog(LogFile.open(disk, root.resolve("log"), 1, 0), 1)) {
      int before = disk.syncs();
      List<Journal.Entry> entries =
          IntStream.range(0, 5).mapToObj(i -> log.entry(List.of(new Change.Count(1, i)))).toList();
      entries.forEach(Journal.Entry::append);
      entries.forEach(Journal.Entry::awaitDurable);
      assertThat(disk.syncs() - before).isOne();
    }
    List<Change> replayed = new ArrayList<>();
    new LogReader(disk, 1, 1).replay(root.resolve("log"), replayed::add);
    assertThat(replayed).hasSize(5).endsWith(new Change.Count(1, 4));
  }

  static void fill(DurableStore store, String table, int rows) {
    commit(store.store(), statement -> Stores.createPairs(statement, table));
    commit(
        store.store(),
        statement ->
            IntStream.range(0, rows).forEach(key -> put(statement, table, key, "row " + key)));
  }
}
