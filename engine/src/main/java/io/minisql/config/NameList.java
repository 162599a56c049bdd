package io.minisql.config;

import java.util.Arrays;
import java.util.List;

/** Names or paths, separated by commas. */
record NameList(List<String> names) {
  static final NameList EMPTY = new NameList(List.of());

  static NameList parse(String text) {
    return new NameList(
        Arrays.stream(text.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList());
  }

  @Override
  public String toString() {
    return String.join(",", names);
  }
}
