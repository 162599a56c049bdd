package io.minisql.storage.journal;

import io.minisql.source.Segment;
import java.util.BitSet;

/** One segment of a table in a checkpoint's image. */
public interface TablePart {
  Segment segment();

  RowIds rowIds();

  /** The positions of the rows that are not in the image. */
  BitSet deleted();

  /** Whether the segment is final. The rows of one that is not will come again in another. */
  boolean sealed();

  /**
   * Gives a sealed part a segment with the same rows at the same positions, such as one that loads
   * its columns on demand. Later images hand that object back.
   */
  void replaceSegment(Segment equal);
}
