package io.minisql.conformance.generator;

import java.util.List;
import java.util.stream.Stream;

/** Writes the subqueries that stand in expressions. */
final class Subqueries {
  private final Dice dice;
  private final Queries queries;
  private final Expressions expressions;
  private final boolean mayFail;

  Subqueries(Dice dice, Queries queries, Expressions expressions, boolean mayFail) {
    this.dice = dice;
    this.queries = queries;
    this.expressions = expressions;
    this.mayFail = mayFail;
  }

  Node scalar(Type type, Scope scope) {
    List<Type> types = List.of(type);
    List<Node> outer = outerColumns(scope);
    int depth = scope.depth() - 1;
    if (mayFail && dice.oneIn(2)) {
      return Node.value(type, "($)", queries.query(types, outer, depth))
          .risking(Expressions.SECOND_ROW);
    }
    return Node.value(type, "($)", queries.oneRow(type, outer, depth));
  }

  Node test(Scope scope) {
    Node left = expressions.value(dice.type(), scope.flat(), dice.below(2));
    return switch (dice.below(12)) {
      case 0, 1, 2 -> Expressions.bool("(" + expressions.not() + "EXISTS ($))", rows(scope, left));
      case 3, 4, 5, 6 ->
          Expressions.bool("($ " + expressions.not() + "IN ($))", left, rows(scope, left));
      case 7, 8 ->
          Expressions.bool(
              "($ " + expressions.operator() + dice.pick(" ANY", " ALL") + " ($))",
              left,
              rows(scope, left));
      case 9 -> {
        Node second = expressions.column(Type.INTEGER, scope.own());
        yield Expressions.bool(
            "(($, $) " + expressions.not() + "IN ($))", left, second, rows(scope, left, second));
      }
      default -> expressions.compare(left, scalar(left.type(), scope));
    };
  }

  private Node rows(Scope scope, Node... compared) {
    List<Type> types = Stream.of(compared).map(Node::type).toList();
    return queries.query(types, outerColumns(scope), scope.depth() - 1);
  }

  private List<Node> outerColumns(Scope scope) {
    return dice.oneIn(4) ? List.of() : scope.visible();
  }
}
