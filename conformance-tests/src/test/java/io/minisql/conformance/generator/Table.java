package io.minisql.conformance.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A small stored table. All have the same columns, of which only {@code id} is always unique. */
record Table(String name, String idConstraint, String indexed, List<String> rows) {
  static final int COUNT = 4;

  /** Enough rows for the rules that act only where they save work. It is the same for all seeds. */
  static final String LARGE = "large";

  private static final List<String> NAMES = List.of("id", "a", "b", "x", "m", "f", "s", "d", "p");
  private static final List<Type> TYPES =
      List.of(
          Type.INTEGER,
          Type.INTEGER,
          Type.INTEGER,
          Type.EXTREME,
          Type.DECIMAL,
          Type.DOUBLE,
          Type.STRING,
          Type.DATE,
          Type.BOOLEAN);

  static List<Table> generate(Dice dice) {
    List<Table> tables = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      int count = i == COUNT - 1 ? dice.below(2) : 4 + dice.below(6);
      String constraint = dice.pick("", " NOT NULL", " PRIMARY KEY", " PRIMARY KEY", " UNIQUE");
      String indexed = dice.pick("", "", "a", "a, b", "s", "b DESC", "f", "m", "x", "d");
      tables.add(new Table("t" + i, constraint, indexed, rows(dice, count)));
    }
    return tables;
  }

  private static List<String> rows(Dice dice, int count) {
    List<String> rows = new ArrayList<>();
    int nullOneIn = dice.pick(List.of(3, 5, 5, 1000));
    String cells = "";
    for (int id = 0; id < count; id++) {
      if (id == 0 || !dice.oneIn(5)) {
        cells =
            TYPES.stream()
                .skip(1)
                .map(type -> dice.oneIn(nullOneIn) ? "NULL" : type.literal(dice))
                .collect(Collectors.joining(", "));
      }
      rows.add(dice.below(id + 1), "(" + id + ", " + cells + ")");
    }
    return rows;
  }

  /** The statements that make {@link #LARGE}: 20 rows, each 512 times. */
  static List<String> large() {
    List<String> statements =
        new ArrayList<>(new Table(LARGE, "", "", rows(new Dice(1), 20)).statements());
    statements.addAll(Collections.nCopies(9, "INSERT INTO large SELECT * FROM large"));
    return statements;
  }

  static List<Node> columns(String alias) {
    return IntStream.range(0, NAMES.size())
        .mapToObj(i -> Node.value(TYPES.get(i), alias + "." + NAMES.get(i)))
        .toList();
  }

  List<String> statements() {
    StringJoiner columns = new StringJoiner(", ");
    for (int i = 0; i < NAMES.size(); i++) {
      String type = NAMES.get(i).equals("b") ? "SMALLINT" : TYPES.get(i).sql();
      columns.add(NAMES.get(i) + " " + type + (i == 0 ? idConstraint : ""));
    }
    List<String> statements = new ArrayList<>();
    statements.add("CREATE TABLE " + name + " (" + columns + ")");
    if (!indexed.isEmpty()) {
      statements.add("CREATE INDEX " + name + "_index ON " + name + " (" + indexed + ")");
    }
    if (!rows.isEmpty()) {
      statements.add("INSERT INTO " + name + " VALUES " + String.join(", ", rows));
    }
    return statements;
  }

  /** This table without its key, without its index, or without one of its rows. */
  List<Table> variants() {
    List<Table> variants = new ArrayList<>();
    variants.add(new Table(name, "", indexed, rows));
    variants.add(new Table(name, idConstraint, "", rows));
    for (String dropped : rows) {
      List<String> kept = rows.stream().filter(row -> !row.equals(dropped)).toList();
      variants.add(new Table(name, idConstraint, indexed, kept));
    }
    variants.removeIf(this::equals);
    return variants;
  }
}
