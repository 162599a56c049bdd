package io.minisql.conformance.generator;

import java.util.List;

/** Writes calls of aggregates and window functions, each with only one right answer. */
final class Aggregates {
  /** Marks the input of a decimal sum, which DuckDB needs in another form. */
  static final String DECIMAL_ADDEND = "$ /* decimal */";

  private final Dice dice;
  private final Expressions expressions;

  Aggregates(Dice dice, Expressions expressions) {
    this.dice = dice;
    this.expressions = expressions;
  }

  Node aggregate(Type type, Scope scope) {
    return Node.value(type, "$", call(type, scope.ownOnly()));
  }

  /** Engines round a mean differently, so nothing may be computed from it. */
  Node mean(Scope scope) {
    Type type = dice.pick(List.of(Type.INTEGER, Type.DECIMAL));
    return Node.value(Type.DOUBLE, "avg($)", expressions.value(type, scope.ownOnly(), 1));
  }

  private Node call(Type type, Scope scope) {
    String name =
        switch (type) {
          case INTEGER -> dice.pick("count", "count", "sum", "sum", "min", "max");
          case DECIMAL, DOUBLE -> dice.pick("sum", "sum", "min", "max");
          case BOOLEAN -> dice.pick("bool_and", "bool_or", "min", "max");
          default -> dice.pick("min", "max");
        };
    Node filter =
        dice.oneIn(7)
            ? Node.optional(" FILTER (WHERE $)", expressions.condition(scope, 0))
            : Node.NOTHING;
    boolean counts = name.equals("count");
    if (counts && dice.oneIn(2)) {
      return Node.text("count(*)$", filter);
    }
    Node input = expressions.value(counts ? dice.type() : type, scope, dice.below(2));
    if (type == Type.DECIMAL && name.equals("sum")) {
      input = Node.text(DECIMAL_ADDEND, input);
    }
    Node distinct = dice.oneIn(4) ? Node.optional("DISTINCT ") : Node.NOTHING;
    return Node.text(name + "($$)$", distinct, input, filter);
  }

  /**
   * @param identity columns in which only equal rows tie, or none if the call may not tell peers
   *     apart
   */
  Node window(Type type, Scope scope, List<Node> identity) {
    Scope own = scope.ownOnly();
    Node partition =
        dice.oneIn(3) ? Node.NOTHING : Node.optional("PARTITION BY " + dice.pick(own.own()).sql());
    Node key = dice.pick(own.own());
    String order = " ORDER BY " + key.sql() + direction();
    Node call;
    if (!identity.isEmpty() && dice.oneIn(2)) {
      order += ", " + Node.list(identity).sql();
      Node input = expressions.value(type, own, 1);
      switch (dice.below(4)) {
        case 0 -> call = Node.text(dice.pick("lag($)", "lead($)", "lag($, 2)"), input);
        case 1 ->
            call =
                type == Type.INTEGER
                    ? Node.text(dice.pick("row_number()", "ntile(3)"))
                    : Node.text("lead($, 0)", input);
        default -> {
          call =
              dice.oneIn(2)
                  ? call(type, own)
                  : Node.text(
                      dice.pick("first_value($)", "last_value($)", "nth_value($, 2)"), input);
          order += frame("ROWS");
        }
      }
    } else if (type == Type.INTEGER && dice.oneIn(2)) {
      call = Node.text(dice.pick("rank()", "dense_rank()"));
    } else {
      call = call(type, own);
      order =
          dice.pick(
              "",
              order,
              order + frame(key.type() == Type.INTEGER && dice.oneIn(2) ? "RANGE" : "GROUPS"));
    }
    return Node.value(type, "$ OVER ($" + order + ")", call, partition);
  }

  private String frame(String unit) {
    String bounds =
        dice.pick(
            "UNBOUNDED PRECEDING AND CURRENT ROW",
            "1 PRECEDING AND 1 FOLLOWING",
            "2 PRECEDING AND 1 PRECEDING",
            "CURRENT ROW AND UNBOUNDED FOLLOWING",
            "1 FOLLOWING AND 2 FOLLOWING",
            "UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING");
    String exclusion = dice.oneIn(5) ? " EXCLUDE " + dice.pick("CURRENT ROW", "GROUP", "TIES") : "";
    return " " + unit + " BETWEEN " + bounds + exclusion;
  }

  String direction() {
    return dice.pick("", "", " DESC", " DESC", " NULLS LAST", " DESC NULLS FIRST");
  }
}
