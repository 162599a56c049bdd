package io.minisql.format.parquet.column;

import io.minisql.format.parquet.encoding.RleDecoder;
import io.minisql.vector.Vector;

/** Collects the values of a vector from one or more pages, a batch at a time and without NULLs. */
interface ValueSink {
  void addPlain(PageValues values, int count);

  void addCoded(Dictionary dictionary, RleDecoder codes, int count);

  /** The vector, with the values moved to their rows. */
  Vector finish(NullMask nulls);
}
