package io.minisql.function.aggregate;

import io.minisql.function.FunctionDoc;
import java.util.ArrayList;
import java.util.List;

/** Gathers the documentation of a family of aggregates. */
final class AggregateDocs {
  private final List<FunctionDoc> docs = new ArrayList<>();

  /** The names are parted by spaces, and all mean the first. */
  AggregateDocs add(String names, String parameters, String doc, String example) {
    String[] all = names.split(" ", -1);
    for (String name : all) {
      boolean first = name.equals(all[0]);
      docs.add(
          new FunctionDoc(
              name,
              true,
              List.of(name + "(" + parameters + ")"),
              first ? doc : "The same as `" + all[0] + "`.",
              first ? example : ""));
    }
    return this;
  }

  List<FunctionDoc> list() {
    return List.copyOf(docs);
  }
}
