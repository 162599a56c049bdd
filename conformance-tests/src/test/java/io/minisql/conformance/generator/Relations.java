package io.minisql.conformance.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes FROM clauses. */
final class Relations {
  /**
   * @param identity columns in which only equal rows tie
   */
  record Relation(Node node, List<Node> columns, List<Node> identity) {}

  private final Dice dice;
  private final Queries queries;
  private final Expressions expressions;
  private List<Type> withTypes = List.of();
  private int aliases;

  Relations(Dice dice, Queries queries, Expressions expressions) {
    this.dice = dice;
    this.queries = queries;
    this.expressions = expressions;
  }

  /** Lets later clauses read the WITH query {@code w}. */
  void declareWith(List<Type> types) {
    withTypes = types;
  }

  Relation from(List<Node> outer, int depth) {
    Relation from = single(dice.oneIn(20) ? outer : List.of(), depth);
    int joins = depth == 0 ? dice.below(6) / 5 : dice.pick(List.of(0, 0, 0, 0, 1, 1, 1, depth + 1));
    for (int i = 0; i < joins; i++) {
      from = join(from, outer, depth);
    }
    return from;
  }

  Relation large() {
    return table(Table.LARGE);
  }

  /** A small table joined to the large one, which has most of the columns that may be used. */
  Relation largeJoin() {
    Relation large = large();
    Relation small = stored();
    Node link = expressions.link(large.columns(), small.columns());
    Node join = joined(small, "$ " + dice.pick("", "LEFT ") + "JOIN $ ON $", large, link).node();
    return new Relation(
        join, Scope.concat(small.columns().subList(1, 2), large.columns()), List.of());
  }

  /** The WITH query, joined to itself. */
  Relation withTwice() {
    Relation left = with();
    Relation right = with();
    return joined(left, "$ JOIN $ ON $", right, expressions.link(left.columns(), right.columns()));
  }

  private Relation with() {
    return named(Node.text("w"), withTypes, false);
  }

  private Relation join(Relation left, List<Node> outer, int depth) {
    return switch (dice.below(70)) {
      case 0, 1, 8, 9, 10 -> joined(left, "$ CROSS JOIN $", single(List.of(), depth));
      case 2 -> joined(left, "$ CROSS JOIN LATERAL $", derived(left.columns(), depth));
      case 3 -> joined(left, "$ LEFT JOIN LATERAL $ ON TRUE", derived(left.columns(), depth));
      case 4 -> joined(left, "$ CROSS JOIN $", unnest(left.columns()));
      case 5, 6 -> joinOn(left, "FULL ", outer, depth);
      case 7 -> {
        Node join = joinOn(left, dice.pick("LEFT SEMI ", "LEFT ANTI "), outer, depth).node();
        yield new Relation(join, left.columns(), left.identity());
      }
      default -> joinOn(left, dice.pick("", "", "", "LEFT ", "LEFT ", "RIGHT "), outer, depth);
    };
  }

  private Relation joinOn(Relation left, String kind, List<Node> outer, int depth) {
    Relation right = dice.oneIn(10) ? bracketedJoin() : single(List.of(), depth);
    Node condition = expressions.link(left.columns(), right.columns());
    if (dice.oneIn(3)) {
      // DuckDB refuses subqueries and outer columns in the condition of most other joins.
      boolean inner = kind.isEmpty();
      Scope scope =
          new Scope(
              Scope.concat(left.columns(), right.columns()),
              inner ? outer : List.of(),
              inner ? depth / 2 : 0);
      condition =
          Expressions.bool(
              dice.oneIn(4) ? "($ OR $)" : "($ AND $)", condition, expressions.condition(scope, 0));
    }
    return joined(left, "$ " + kind + "JOIN $ ON $", right, condition);
  }

  private Relation bracketedJoin() {
    String kind = dice.pick("", "LEFT ", "RIGHT ");
    Relation left = stored();
    Relation right = stored();
    return switch (dice.below(6)) {
      case 0 -> joined(left, "($ NATURAL " + kind + "JOIN $)", right);
      case 1, 2 ->
          joined(
              left, "($ " + kind + "JOIN $ USING (" + dice.pick("a", "id", "s, b") + "))", right);
      default ->
          joined(
              left,
              "($ " + kind + "JOIN $ ON $)",
              right,
              expressions.link(left.columns(), right.columns()));
    };
  }

  private static Relation joined(
      Relation left, String template, Relation right, Node... condition) {
    List<Node> parts = Scope.concat(List.of(left.node(), right.node()), List.of(condition));
    return new Relation(
        Node.of(Node.Shrinks.TO_ANY_CHILD, template, parts.toArray(Node[]::new)),
        Scope.concat(left.columns(), right.columns()),
        Scope.concat(left.identity(), right.identity()));
  }

  private Relation single(List<Node> outer, int depth) {
    if (!withTypes.isEmpty() && dice.oneIn(2)) {
      return with();
    }
    if (dice.oneIn(20)) {
      return values();
    }
    return depth > 0 && dice.oneIn(3) ? derived(outer, depth) : stored();
  }

  private Relation stored() {
    return table("t" + (dice.oneIn(25) ? Table.COUNT - 1 : dice.below(Table.COUNT - 1)));
  }

  private Relation table(String name) {
    String alias = "r" + aliases++;
    List<Node> columns = Table.columns(alias);
    return new Relation(Node.text(name + " " + alias), columns, columns.subList(0, 1));
  }

  private Relation derived(List<Node> outer, int depth) {
    List<Type> types = queries.types();
    Node query = queries.query(types, outer, Math.max(0, depth - 1));
    return named(Node.text("($)", query), types, false);
  }

  private Relation values() {
    List<Type> types = queries.types();
    List<Node> rows = new ArrayList<>();
    for (int i = dice.below(3); i >= 0; i--) {
      rows.add(Node.text("($)", Node.list(types.stream().map(expressions::literal).toList())));
    }
    return named(Node.text("(VALUES $)", Node.list(rows)), types, true);
  }

  private Relation unnest(List<Node> columns) {
    Node first = expressions.column(Type.INTEGER, columns);
    Node second = expressions.column(Type.INTEGER, columns);
    return named(Node.text("UNNEST(ARRAY[$, $])", first, second), List.of(Type.INTEGER), true);
  }

  private Relation named(Node source, List<Type> types, boolean listsColumns) {
    String alias = "r" + aliases++;
    List<Node> columns = new ArrayList<>();
    StringJoiner names = new StringJoiner(", ", " (", ")");
    for (int i = 0; i < types.size(); i++) {
      columns.add(Node.value(types.get(i), alias + ".c" + i));
      names.add("c" + i);
    }
    return new Relation(
        Node.text("$ " + alias + (listsColumns ? names : ""), source), columns, columns);
  }
}
