package io.minisql.storage.disk;

import io.minisql.error.SqlError;
import io.minisql.storage.Store;
import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.folder.Manifest;
import io.minisql.storage.disk.io.Disk;
import io.minisql.storage.disk.io.DiskErrors;
import io.minisql.storage.disk.io.ProcessLock;
import io.minisql.storage.journal.StoreImage;
import io.minisql.storage.journal.TableImage;
import io.minisql.storage.journal.TablePart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Copies a store, in memory or on disk, as of one moment and while it is in use. */
public final class Backup {
  private Backup() {}

  /**
   * Writes a database into a folder that is new or empty. The manifest comes last, so an unfinished
   * backup cannot be opened.
   *
   * @param checkStopped throws if the work should end
   */
  public static void write(Store store, Disk disk, Path target, Runnable checkStopped) {
    try {
      requireEmpty(disk, target);
      disk.createFolder(target);
      try (ProcessLock lock = disk.openLock(target.resolve(DatabaseFolder.LOCK))) {
        if (!lock.tryWrite()) {
          throw SqlError.DATABASE_IN_USE.with(target, "something else is writing to the folder");
        }
        requireEmpty(disk, target);
        writeOrLeaveNothing(store, DatabaseFolder.withNewId(disk, target), checkStopped);
      }
    } catch (IOException failure) {
      throw DiskErrors.writing(target, failure);
    }
  }

  private static void requireEmpty(Disk disk, Path target) throws IOException {
    if (!disk.list(target).stream().allMatch(DatabaseFolder::isWorthless)) {
      throw SqlError.TARGET_EXISTS.with(target).hint("A backup needs a new or empty folder.");
    }
  }

  private static void writeOrLeaveNothing(Store store, DatabaseFolder folder, Runnable checkStopped)
      throws IOException {
    boolean finished = false;
    try (StoreImage image = store.image(() -> {})) {
      List<Manifest.Part> parts = new ArrayList<>();
      for (TableImage table : image.tables()) {
        for (TablePart part : table.parts()) {
          checkStopped.run();
          ImageFiles.writeLiveRows(folder, table, part).ifPresent(parts::add);
        }
      }
      Manifest.withoutLog(folder.id(), image.definitions(), image.counts(), parts).publish(folder);
      finished = true;
    } finally {
      if (!finished) {
        folder.disk().delete(folder.file(DatabaseFolder.MANIFEST));
        for (String name : folder.ownFiles()) {
          folder.disk().delete(folder.file(name));
        }
      }
    }
  }
}
