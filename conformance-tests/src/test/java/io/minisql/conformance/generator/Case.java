package io.minisql.conformance.generator;

import io.minisql.conformance.Mode;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A query, its tables, and the mode that it runs in besides the default one.
 *
 * @param ordered whether the query sorts by all its columns
 */
record Case(List<Table> tables, Node query, boolean ordered, Mode mode) {
  private static final int SEEDS_FOR_EACH_DATA_SET = 100;

  static Case of(long seed) {
    List<Table> tables = Table.generate(new Dice(~(seed / SEEDS_FOR_EACH_DATA_SET)));
    Dice dice = new Dice(seed);
    boolean ordered = dice.oneIn(4);
    Mode mode = Mode.values()[1 + (int) (seed % (Mode.values().length - 1))];
    return new Case(tables, new Queries(dice).statement(ordered), ordered, mode);
  }

  /** The smallest case that single steps reach while the test still holds. */
  Case shrink(Predicate<Case> stillFails) {
    Case smallest = this;
    Case before;
    do {
      before = smallest;
      List<Case> steps = smallest.variants().toList();
      // Steps that failed mostly fail again, so a pass goes on from where it has just succeeded.
      int next = 0;
      while (next < steps.size()) {
        if (stillFails.test(steps.get(next))) {
          smallest = steps.get(next);
          steps = smallest.variants().toList();
        } else {
          next++;
        }
      }
    } while (smallest != before);
    return smallest;
  }

  private Stream<Case> variants() {
    int length = query.sql().length();
    Stream<Case> shorter =
        query.variants().stream()
            .filter(variant -> variant.sql().length() < length)
            .map(variant -> new Case(tables, variant, ordered, mode));
    return Stream.concat(
        shorter, usedTables().flatMap(table -> table.variants().stream()).map(this::with));
  }

  private Case with(Table changed) {
    List<Table> all =
        tables.stream()
            .map(table -> table.name().equals(changed.name()) ? changed : table)
            .toList();
    return new Case(all, query, ordered, mode);
  }

  Stream<Table> usedTables() {
    String sql = query.sql();
    return tables.stream().filter(table -> sql.contains(table.name() + " "));
  }

  String script() {
    return Stream.concat(
            usedTables().flatMap(table -> table.statements().stream()), Stream.of(query.sql()))
        .collect(Collectors.joining(";\n", "", ";\n"));
  }
}
