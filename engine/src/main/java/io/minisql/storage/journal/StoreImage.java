package io.minisql.storage.journal;

import io.minisql.storage.definition.Definition;
import java.util.List;

/** The committed contents of a store at one moment. Until it is closed, dead rows are kept. */
public interface StoreImage extends AutoCloseable {
  /** Every object, tables included. */
  List<Definition> definitions();

  List<Change.Count> counts();

  List<TableImage> tables();

  @Override
  void close();
}
