package io.minisql.storage.disk;

import io.minisql.storage.Recovery;
import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.folder.Manifest;
import io.minisql.storage.disk.io.DiskErrors;
import io.minisql.storage.disk.log.LogReader;
import io.minisql.storage.journal.Change;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Reads a checkpoint and the log after it. It changes no file. */
final class Replay {
  private Replay() {}

  static LogEnd into(
      Recovery recovery, DatabaseFolder folder, Manifest manifest, SegmentLoaders loaders)
      throws IOException {
    requireFiles(folder, manifest);
    manifest.definitions().forEach(definition -> recovery.apply(new Change.Define(definition)));
    manifest.counts().forEach(recovery::apply);
    loaders.serve(manifest.definitions());
    for (Manifest.Part part : manifest.parts()) {
      recovery.restore(
          part.storageId(), loaders.open(part), part.rowIds(), (BitSet) part.deleted().clone());
    }

    LogReader reader = new LogReader(folder.disk(), folder.id(), manifest.firstFrame());
    Map<String, Long> lengths = new LinkedHashMap<>();
    String last = DatabaseFolder.MANIFEST;
    for (String log : folder.logsFrom(manifest.firstLog())) {
      lengths.put(log, reader.replay(folder.file(log), recovery::apply));
      last = log;
    }
    if (reader.nextFrame() <= manifest.knownFrames()) {
      throw DiskErrors.damaged(
          folder.file(last),
          "the last commits before the database was closed are cut off or fail their checksum");
    }
    return new LogEnd(lengths, reader.nextFrame());
  }

  private static void requireFiles(DatabaseFolder folder, Manifest manifest) throws IOException {
    Set<String> needed = new LinkedHashSet<>();
    if (manifest.firstLog() > 0) {
      needed.add(folder.logName(manifest.firstLog()));
    }
    manifest.parts().forEach(part -> needed.add(part.file().name()));
    folder.ownFiles().forEach(needed::remove);
    if (!needed.isEmpty()) {
      throw DiskErrors.damaged(folder.file(needed.iterator().next()), "it is missing");
    }
  }
}
