package io.minisql.conformance.logic;

import java.util.ArrayList;
import java.util.List;

/**
 * One statement or query of a sqllogictest file.
 *
 * @param header the words of its first line, such as {@code query III rowsort}
 */
record LogicRecord(List<String> header, String sql, List<String> expected) {
  /** The records that are meant for every engine but those that they name. */
  static List<LogicRecord> parse(String text) {
    List<LogicRecord> records = new ArrayList<>();
    for (String block : text.replace("\r", "").split("\n\n+")) {
      List<String> lines =
          block
              .lines()
              .filter(line -> !line.startsWith("#") && !line.startsWith("skipif"))
              .toList();
      if (lines.isEmpty()
          || lines.get(0).startsWith("onlyif")
          || lines.get(0).startsWith("hash-threshold")) {
        continue;
      }
      if (lines.get(0).equals("halt")) {
        break;
      }
      int divider = lines.contains("----") ? lines.indexOf("----") : lines.size();
      records.add(
          new LogicRecord(
              List.of(lines.get(0).split(" +")),
              String.join("\n", lines.subList(1, divider)),
              lines.subList(Math.min(divider + 1, lines.size()), lines.size())));
    }
    return records;
  }

  boolean isQuery() {
    return header.get(0).equals("query");
  }

  /** A letter for each column: I for an integer, R for a real and T for text. */
  String types() {
    return header.get(1);
  }

  String sortMode() {
    return header.size() > 2 ? header.get(2) : "nosort";
  }
}
