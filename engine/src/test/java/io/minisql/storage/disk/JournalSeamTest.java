package io.minisql.storage.disk;

import static io.minisql.format.Tables.assertFails;
import static io.minisql.storage.disk.Stores.commit;
import static io.minisql.storage.disk.Stores.pairs;
import static io.minisql.storage.disk.Stores.put;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.source.Segment;
import io.minisql.storage.Recovery;
import io.minisql.storage.Store;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.disk.log.CommitLog;
import io.minisql.storage.disk.log.LogFile;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import io.minisql.storage.journal.RowIds;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Orders of events between a store and its log that chance seldom brings about. */
class JournalSeamTest {
  @TempDir Path folder;

  @Test
  void aCommitThatFailedIsNotShownByALaterOneThatWakesFirst() throws IOException {
    ForgetfulDisk disk = new ForgetfulDisk(folder, 1);
    Queue<Runnable> onFailure = new ArrayDeque<>();
    try (CommitLog log = new CommitLog(LogFile.open(disk, folder.resolve("log"), 1, 0), 1);
        Store store =
            new Recovery().finish(changes -> new SlowToWake(log.entry(changes), onFailure))) {
      commit(store, statement -> Stores.createPairs(statement, "t"));
      onFailure.add(
          () -> {
            disk.mend();
            commit(store, statement -> put(statement, "t", 2, "kept"));
          });
      disk.failAfter(-1, ForgetfulDisk.Fault.FULL);
      assertFails(
          () -> commit(store, statement -> put(statement, "t", 1, "lost")),
          SqlError.DISK_FULL,
          "full");
      assertThat(pairs(store, "t")).containsOnlyKeys(2L);
    }
  }

  @Test
  void aLoggedRunOfRowsMayFillGapsInTwoSegments() {
    List<DataType> types = List.of(DataType.BIGINT);
    List<ColumnDefinition> columns = List.of(ColumnDefinition.of("id", DataType.BIGINT));
    Recovery recovery = new Recovery();
    recovery.apply(
        new Change.Define(
            new TableDefinition(
                QualifiedName.of("t"), 1, 2, columns, List.of(), List.of(), List.of(), null)));
    recovery.restore(
        2,
        Segment.of(2, LongVector.of(1, 2)),
        RowIds.range(1, 2),
        BitSet.valueOf(new long[] {0b10}));
    recovery.restore(
        2,
        Segment.of(3, LongVector.of(3, 4, 5)),
        RowIds.range(3, 3),
        BitSet.valueOf(new long[] {0b011}));
    recovery.apply(new Change.Insert(2, types, 2, Batch.dense(3, LongVector.of(2, 3, 4))));
    recovery.apply(new Change.Delete(2, new long[] {4}));
    try (Store store = recovery.finish(changes -> null)) {
      assertThat(Stores.rows(store, "t"))
          .containsExactly(List.of(1L), List.of(2L), List.of(3L), List.of(5L));
    }
  }

  private record SlowToWake(Journal.Entry entry, Queue<Runnable> onFailure)
      implements Journal.Entry {
    @Override
    public void append() {
      entry.append();
    }

    @Override
    public void awaitDurable() {
      try {
        entry.awaitDurable();
      } catch (MiniSqlException failure) {
        onFailure.remove().run();
        throw failure;
      }
    }

    @Override
    public boolean hasFailed() {
      return entry.hasFailed();
    }
  }
}
