package io.minisql.storage.journal;

import io.minisql.storage.definition.Definition;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import java.util.List;

/** One step of a commit. Applied in order, the steps of all commits rebuild the store. */
public sealed interface Change {
  /** Creates an object, or replaces the one of its kind and name. */
  record Define(Definition definition) implements Change {}

  /** Removes the object of this kind and name. Rows go once no table names their storage. */
  record Drop(Definition definition) implements Change {}

  /** Adds the batch's selected rows under consecutive row ids. */
  record Insert(long storageId, List<DataType> types, long firstRowId, Batch rows)
      implements Change {}

  /** Removes rows. */
  @SuppressWarnings("ArrayRecordComponent")
  record Delete(long storageId, long[] rowIds) implements Change {}

  /** A sequence or an identity column has issued at least this many values. */
  record Count(long counterId, long issued) implements Change {}
}
