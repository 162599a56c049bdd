package io.minisql.source.compact;

import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.List;

/** Encodes one column, a chunk for each segment. */
interface ColumnEncoder {
  void append(Vector source, Selection rows);

  /** Makes a chunk of the rows since the last one. */
  void endChunk();

  /** All chunks, in order. */
  List<Chunk> finish();

  /** The size of the rows that are in no chunk yet. */
  long pendingBytes();

  /** The size of everything it holds. */
  long retainedBytes();

  /** What is known of all finished chunks. */
  ColumnProfile profile();
}
