package io.minisql.conformance.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Writes one statement. Its rows never depend on how ties are broken. Columns are c0, c1 and so on.
 */
final class Queries {
  private final Dice dice;
  private final Expressions expressions;
  private final Aggregates aggregates;
  private final Relations relations;

  Queries(Dice dice) {
    this.dice = dice;
    expressions = new Expressions(dice, this, dice.oneIn(10));
    aggregates = new Aggregates(dice, expressions);
    relations = new Relations(dice, this, expressions);
  }

  Node statement(boolean ordered) {
    List<Type> types = types();
    Node body = body(types);
    return Node.text("$$", body, ordered ? orderBy(types.size()) : Node.NOTHING);
  }

  private Node body(List<Type> types) {
    if (dice.oneIn(200)) {
      return grouped(types, relations.largeJoin(), List.of(), 0, true);
    }
    if (dice.oneIn(400)) {
      Node with = with(columns -> grouped(columns, relations.large(), List.of(), 0, false));
      return Node.text("$$", with, plain(types, relations.withTwice(), List.of(), 0));
    }
    if (dice.oneIn(20)) {
      return grouped(types, relations.from(List.of(), 1), List.of(), 1, true);
    }
    Node with =
        dice.oneIn(12) ? with(columns -> query(columns, List.of(), dice.below(2))) : Node.NOTHING;
    return Node.text("$$", with, unsorted(types, List.of(), dice.oneIn(5) ? 2 : 1));
  }

  private Node with(Function<List<Type>, Node> query) {
    List<Type> types = types();
    Node with = Node.optional("WITH w AS ($) ", query.apply(types));
    relations.declareWith(types);
    return with;
  }

  List<Type> types() {
    List<Type> types = new ArrayList<>(List.of(Type.INTEGER));
    for (int i = dice.below(4); i > 0; i--) {
      types.add(dice.type());
    }
    return types;
  }

  Node query(List<Type> types, List<Node> outer, int depth) {
    Node query = unsorted(types, outer, depth);
    return dice.oneIn(5)
        ? Node.of(Node.Shrinks.TO_FIRST_CHILD, "$$", query, orderBy(types.size()))
        : query;
  }

  /** A query of at most one row. */
  Node oneRow(Type type, List<Node> outer, int depth) {
    Relations.Relation from = relations.from(outer, depth);
    Scope scope = new Scope(from.columns(), outer, depth);
    if (dice.oneIn(3)) {
      String order = dice.pick(from.columns()).sql() + aggregates.direction() + ", 1";
      return Node.text(
          "SELECT $ FROM $$ ORDER BY " + order + " LIMIT 1" + dice.pick("", "", " OFFSET 1"),
          expressions.value(type, scope, 1),
          from.node(),
          where(scope));
    }
    Scope totals = new Scope(List.of(aggregates.aggregate(type, scope)), outer, 0);
    Node having =
        dice.oneIn(5)
            ? Node.optional(" HAVING count(*) " + expressions.operator() + " 1")
            : Node.NOTHING;
    Node value =
        dice.oneIn(3)
            ? Node.text("coalesce($, $)", fixed(totals), expressions.value(type, totals, 1))
            : fixed(totals);
    return Node.text("SELECT $ FROM $$$", value, from.node(), where(scope), having);
  }

  /** The scope's aggregate, which shrinking must keep for the query to have one row. */
  private static Node fixed(Scope totals) {
    return totals.own().get(0).children().get(0);
  }

  private Node unsorted(List<Type> types, List<Node> outer, int depth) {
    if (dice.oneIn(8)) {
      String operator =
          dice.oneIn(16)
              ? dice.pick("INTERSECT ALL", "EXCEPT ALL")
              : dice.pick("UNION ALL", "UNION ALL", "UNION", "INTERSECT", "EXCEPT");
      int inner = Math.max(0, depth - 1);
      return Node.of(
          Node.Shrinks.TO_ANY_CHILD,
          "($) " + operator + " ($)",
          query(types, outer, inner),
          query(types, outer, inner));
    }
    Relations.Relation from = relations.from(outer, depth);
    return dice.oneIn(4)
        ? grouped(types, from, outer, depth, false)
        : plain(types, from, outer, depth);
  }

  private Node plain(List<Type> types, Relations.Relation from, List<Node> outer, int depth) {
    Scope scope = new Scope(from.columns(), outer, depth);
    boolean windowed = dice.oneIn(6);
    // Two calls that tell equal rows apart could pair their results in more than one way.
    List<Node> identity = from.identity();
    List<Node> items = new ArrayList<>();
    for (Type type : types) {
      if (windowed && dice.oneIn(2)) {
        items.add(aggregates.window(type, scope, identity));
        identity = List.of();
      } else {
        items.add(expressions.value(type, scope, dice.below(3)));
      }
    }
    Node qualify = Node.NOTHING;
    if (windowed && dice.oneIn(4)) {
      Node window = aggregates.window(Type.INTEGER, scope, identity);
      qualify = Node.optional(" QUALIFY $ " + expressions.operator() + " 2", window);
    }
    Node distinct = dice.oneIn(8) ? Node.optional("DISTINCT ") : Node.NOTHING;
    return Node.text(
        "SELECT $$ FROM $$$", distinct, labelled(items), from.node(), where(scope), qualify);
  }

  private Node grouped(
      List<Type> types, Relations.Relation from, List<Node> outer, int depth, boolean outermost) {
    Scope scope = new Scope(from.columns(), outer, depth);
    List<Node> keys = new ArrayList<>();
    for (int i = dice.pick(List.of(0, 1, 1, 1, 2)); i > 0; i--) {
      keys.add(
          dice.oneIn(2)
              ? from.columns().get(dice.below(2) % from.columns().size())
              : dice.pick(from.columns()));
    }
    keys = keys.stream().distinct().toList();
    List<Node> results = new ArrayList<>(keys);
    types.forEach(type -> results.add(aggregates.aggregate(type, scope)));
    Scope groups = new Scope(results, outer, 0);
    List<Node> items = new ArrayList<>();
    for (Type type : types) {
      items.add(
          outermost && dice.oneIn(4)
              ? aggregates.mean(scope)
              : expressions.value(type, groups, dice.below(3) - 1));
    }
    Node groupBy = Node.NOTHING;
    if (!keys.isEmpty()) {
      String list = Node.list(keys).sql();
      groupBy =
          Node.optional(
              " GROUP BY "
                  + (dice.oneIn(15) ? dice.pick("ROLLUP (", "CUBE (") + list + ")" : list));
    }
    Node having =
        dice.oneIn(4) ? Node.optional(" HAVING $", expressions.condition(groups, 1)) : Node.NOTHING;
    if (keys.isEmpty()) {
      // Without an aggregate in its select list, the query might not aggregate at all.
      items.set(0, results.get(0).children().get(0));
    }
    return Node.text(
        "SELECT $ FROM $$$$", labelled(items), from.node(), where(scope), groupBy, having);
  }

  private Node where(Scope scope) {
    boolean linked = !scope.outer().isEmpty() && !dice.oneIn(4);
    if (!linked) {
      return dice.below(7) < 3
          ? Node.NOTHING
          : Node.optional(" WHERE $", expressions.condition(scope, dice.below(3)));
    }
    Node link = expressions.link(scope.own(), scope.outer());
    return Node.optional(
        " WHERE $",
        dice.oneIn(2)
            ? link
            : Expressions.bool("($ AND $)", link, expressions.condition(scope, 1)));
  }

  private static Node labelled(List<Node> items) {
    return Node.list(
        IntStream.range(0, items.size())
            .mapToObj(i -> Node.text("$ AS c" + i, items.get(i)))
            .toList());
  }

  private Node orderBy(int columns) {
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < columns; i++) {
      keys.add(dice.below(i + 1), (i + 1) + aggregates.direction());
    }
    Node offset = dice.oneIn(4) ? Node.optional(" OFFSET " + (1 + dice.below(2))) : Node.NOTHING;
    Node limit =
        dice.oneIn(3)
            ? Node.NOTHING
            : Node.optional(
                " LIMIT " + dice.pick("0", "1", "1", "2", "2", "3", "3", "5", "9") + "$", offset);
    return Node.text(" ORDER BY " + String.join(", ", keys) + "$", limit);
  }
}
