package io.minisql.command.row;

import java.util.stream.Stream;

/** Deletes all rows and inserts others, which may be computed from the old ones. */
final class InsertOverwrite extends WriteCommand {
  private final WriteCommand delete;
  private final WriteCommand insert;

  InsertOverwrite(WriteCommand delete, WriteCommand insert) {
    super(
        insert.table,
        Stream.concat(delete.innerQueries().stream(), insert.innerQueries().stream()).toList());
    this.delete = delete;
    this.insert = insert;
  }

  @Override
  long write(RowScope scope) {
    delete.write(scope);
    return insert.write(scope);
  }
}
