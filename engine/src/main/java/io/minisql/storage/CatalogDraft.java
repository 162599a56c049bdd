package io.minisql.storage;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A transaction's edits to the catalog, and the catalogs that result from them. */
final class CatalogDraft {
  private final List<CatalogEdit> edits = new ArrayList<>();
  private final List<Integer> commands = new ArrayList<>();
  // By the catalog beneath. There are two at most: the snapshot's, and the latest.
  private final IdentityHashMap<StoreCatalog, StoreCatalog> results = new IdentityHashMap<>();

  List<CatalogEdit> edits() {
    return edits;
  }

  void add(CatalogEdit edit, int command) {
    edits.add(edit);
    commands.add(command);
    results.clear();
  }

  void undoFrom(int command) {
    for (int last = edits.size() - 1; last >= 0 && commands.get(last) >= command; last--) {
      edits.remove(last);
      commands.remove(last);
      results.clear();
    }
  }

  StoreCatalog over(StoreCatalog base) {
    if (results.size() >= 2 && !results.containsKey(base)) {
      results.clear();
    }
    return results.computeIfAbsent(base, beneath -> beneath.with(edits));
  }
}
