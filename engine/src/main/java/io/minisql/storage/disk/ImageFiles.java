package io.minisql.storage.disk;

import io.minisql.storage.disk.folder.DatabaseFolder;
import io.minisql.storage.disk.folder.Manifest;
import io.minisql.storage.disk.folder.SegmentFile;
import io.minisql.storage.disk.folder.SegmentWriter;
import io.minisql.storage.journal.RowIds;
import io.minisql.storage.journal.TableImage;
import io.minisql.storage.journal.TablePart;
import io.minisql.vector.Selection;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns the parts of a store's image into those of a manifest. */
final class ImageFiles {
  private ImageFiles() {}

  /** A part whose file has all of its positions, the deleted ones too. */
  static Manifest.Part whole(TableImage table, TablePart part, SegmentFile file) {
    return new Manifest.Part(table.definition().storageId(), file, part.rowIds(), part.deleted());
  }

  /** Writes a part without its deleted rows; nothing if those are all. */
  static Optional<Manifest.Part> writeLiveRows(
      DatabaseFolder folder, TableImage table, TablePart part) throws IOException {
    RowIds ids = part.rowIds();
    BitSet deleted = part.deleted();
    int[] live =
        IntStream.range(0, ids.count()).filter(position -> !deleted.get(position)).toArray();
    if (live.length == 0) {
      return Optional.empty();
    }
    Selection rows = deleted.isEmpty() ? Selection.first(live.length) : Selection.of(live);
    return Optional.of(
        new Manifest.Part(
            table.definition().storageId(),
            SegmentWriter.write(folder, table.definition(), part.segment(), rows),
            RowIds.of(Arrays.stream(live).mapToLong(ids::get).toArray()),
            new BitSet()));
  }
}
