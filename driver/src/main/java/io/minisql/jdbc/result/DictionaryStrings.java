package io.minisql.jdbc.result;

import io.minisql.vector.BytesVector;
import org.jspecify.annotations.Nullable;

/** One column's dictionary entries as strings, each decoded when it is first read. */
final class DictionaryStrings {
  /** Past this size, finding a kept string costs as much as decoding it again. */
  private static final int MAX_ENTRIES = 1 << 18;

  /** A dictionary this many times the size of the rows read from it is not worth an array. */
  private static final int MAX_ENTRIES_PER_ROW = 8;

  private @Nullable BytesVector dictionary;
  private @Nullable String @Nullable [] strings;
  private long rowsRead;

  /** Where to keep the strings of a batch's dictionary, or null if they are not worth keeping. */
  @Nullable String @Nullable [] slotsFor(BytesVector batchDictionary, int rowCount) {
    if (batchDictionary != dictionary) {
      dictionary = batchDictionary;
      strings = null;
      rowsRead = 0;
    }
    rowsRead += rowCount;
    int entries = batchDictionary.size();
    if (strings == null && entries <= Math.min(MAX_ENTRIES, rowsRead * MAX_ENTRIES_PER_ROW)) {
      strings = new String[entries];
    }
    return strings;
  }
}
