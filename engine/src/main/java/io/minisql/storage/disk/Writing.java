package io.minisql.storage.disk;

import io.minisql.storage.Store;
import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.folder.Manifest;
import io.minisql.storage.disk.log.CommitLog;
import io.minisql.storage.disk.log.LogFile;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.Journal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a database has only while it takes changes: the open log, and its checkpoints. */
final class Writing implements Journal {
  /** A shorter log is quicker to replay than to turn into Parquet. */
  private static final long CHECKPOINT_ON_CLOSE_BYTES = 1 << 20;

  private final CommitLog log;
  private final Checkpoints checkpoints;
  private final CheckpointSchedule schedule;

  /** Set by DDL, which may free whole files with a few bytes of log. */
  private volatile boolean catalogChanged;

  /** Makes what was replayed durable, cuts off a torn frame and clears away a crash's leftovers. */
  Writing(
      DatabaseFolder folder,
      Manifest opened,
      LogEnd end,
      Store store,
      SegmentLoaders loaders,
      long checkpointBytes)
      throws IOException {
    Map<String, Long> lengths =
        end.lengths().isEmpty() ? Map.of(folder.newLogName(), 0L) : end.lengths();
    List<String> names = List.copyOf(lengths.keySet());
    LogFile file = null;
    for (Map.Entry<String, Long> each : lengths.entrySet()) {
      if (file != null) {
        file.close();
      }
      file = LogFile.open(folder.disk(), folder.file(each.getKey()), folder.id(), each.getValue());
    }
    log = new CommitLog(Objects.requireNonNull(file), end.nextFrame());
    try {
      Manifest manifest = opened;
      if (opened.firstLog() == 0) {
        manifest = opened.withLog(DatabaseFolder.numberOf(names.get(0)), 0);
        manifest.publish(folder);
      } else {
        // The last process may have died between swapping the manifest and syncing that.
        folder.disk().syncFolder(folder.path());
      }
      checkpoints = new Checkpoints(folder, store, log, loaders, manifest);
      checkpoints.deleteUnused();
    } catch (IOException failure) {
      log.close();
      throw failure;
    }
    long replayed = lengths.values().stream().mapToLong(Long::longValue).sum();
    schedule = new CheckpointSchedule(log, checkpoints, checkpointBytes, replayed);
  }

  @Override
  public Entry prepare(List<Change> changes) {
    Entry entry = log.entry(changes);
    for (Change change : changes) {
      if (change instanceof Change.Define || change instanceof Change.Drop) {
        catalogChanged = true;
      }
    }
    schedule.beforeCommit();
    return entry;
  }

  void checkpoint() {
    catalogChanged = false;
    schedule.checkpointNow();
  }

  void deleteUnusedFiles() throws IOException {
    checkpoints.deleteUnused();
  }

  void close() throws IOException {
    schedule.stop();
    if (log.isWritable()
        && (schedule.pendingBytes() >= CHECKPOINT_ON_CLOSE_BYTES
            || (catalogChanged && checkpoints.segmentBytes() > 0))) {
      schedule.checkpointUnasked();
    }
    checkpoints.close();
  }
}
