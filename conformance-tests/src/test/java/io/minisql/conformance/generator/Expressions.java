package io.minisql.conformance.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes typed scalar expressions and conditions. */
final class Expressions {
  static final String OVERFLOW = "22003";
  static final String DIVISION_BY_ZERO = "22012";
  static final String NOT_A_NUMBER = "22018";
  static final String SECOND_ROW = "21000";

  private final Dice dice;
  private final Subqueries subqueries;
  private final boolean mayFail;

  Expressions(Dice dice, Queries queries, boolean mayFail) {
    this.dice = dice;
    this.mayFail = mayFail;
    this.subqueries = new Subqueries(dice, queries, this, mayFail);
  }

  Node value(Type type, Scope scope, int size) {
    if (size <= 0 || dice.oneIn(3)) {
      return dice.oneIn(7)
          ? literal(type)
          : column(type, dice.oneIn(4) ? scope.visible() : scope.own());
    }
    if (scope.depth() > 0 && dice.oneIn(6)) {
      return subqueries.scalar(type, scope);
    }
    Function<Type, Node> operand = wanted -> value(wanted, scope, size - 1);
    return switch (dice.below(12)) {
      case 0 -> fill(type, "CASE WHEN #B THEN #T ELSE #T END", operand);
      case 1 ->
          Node.value(
              type, "CASE WHEN $ THEN $ END", condition(scope, size - 1), operand.apply(type));
      case 2 -> fill(type, "coalesce(#T, #T)", operand);
      case 3 ->
          fill(
              type,
              dice.pick("nullif(#T, #T)", "CASE #I WHEN 1 THEN #T WHEN #I THEN #T END"),
              operand);
      default -> operation(type, scope, size, operand);
    };
  }

  private Node operation(Type type, Scope scope, int size, Function<Type, Node> operand) {
    if (mayFail && dice.oneIn(2) && type == Type.INTEGER) {
      return dice.oneIn(4)
          ? fill(type, "CAST(#S AS INTEGER)", operand).risking(NOT_A_NUMBER)
          : fill(type, dice.pick("(#I / #I)", "(#I % #I)"), operand).risking(DIVISION_BY_ZERO);
    }
    if (mayFail && type == Type.EXTREME) {
      String template =
          dice.pick("(#X + #I)", "(#X - #X)", "(#X * #I)", "CAST(CAST(#X AS INTEGER) AS BIGINT)");
      return fill(type, template, operand).risking(OVERFLOW);
    }
    if (type == Type.INTEGER && dice.oneIn(10)) {
      Node divisor = column(type, scope.own());
      // As text it cannot shrink apart from its guard, but an aggregate would lose its risks.
      String guarded = "CASE WHEN %1$s <> 0 THEN #I / %1$s END".formatted(divisor.sql());
      return fill(type, divisor.children().isEmpty() ? guarded : "(#I / 2)", operand);
    }
    return type == Type.BOOLEAN ? condition(scope, size - 1) : fill(type, template(type), operand);
  }

  private String template(Type type) {
    return switch (type) {
      case INTEGER ->
          dice.pick(
              "(#I + #I)",
              "(#I + 1)",
              "(#I - #I)",
              "(#I * 2)",
              "(#I / 2)",
              "(#I % 3)",
              "(- #I)",
              "abs(#I)",
              "(#I / nullif(#I, 0))",
              "length(#S)",
              "position('a' IN #S)",
              "EXTRACT(MONTH FROM #D)",
              "CAST(#I AS BIGINT)",
              "CAST(#M AS INTEGER)",
              "CAST(#B AS INTEGER)",
              "CAST(#X % 5 AS INTEGER)");
      case EXTREME -> dice.pick("(#X / 2)", "CAST(#I AS BIGINT)", "(#X % 4294967296)");
      case DECIMAL ->
          dice.pick(
              "(#M + #M)",
              "(#M - #I)",
              "(#M * 1.5)",
              "(- #M)",
              "abs(#M)",
              "round(#M, 1)",
              "floor(#M)",
              "CAST(#I AS DECIMAL(12,1))",
              "CAST(#M AS DECIMAL(24,4))");
      case DOUBLE ->
          dice.pick(
              "(#F + #F)", "(#F - #F)", "(#F * #F)", "(- #F)", "abs(#F)", "CAST(#I AS DOUBLE)");
      case STRING ->
          dice.pick(
              "(#S || #S)",
              "upper(#S)",
              "lower(#S)",
              "upper(upper(#S))",
              "trim(#S)",
              "substring(#S, 2)",
              "left(#S, 1)",
              "replace(#S, 'a', 'b')",
              "CAST(#I AS VARCHAR)",
              "CAST(#S AS VARCHAR)",
              "concat(#S, #S)");
      case DATE ->
          dice.pick(
              "CAST(#D + INTERVAL '1' DAY AS DATE)",
              "CAST(#D - INTERVAL '1' MONTH AS DATE)",
              "CAST(date_trunc('MONTH', #D) AS DATE)");
      case BOOLEAN -> throw new IllegalArgumentException("Conditions have no template");
    };
  }

  /** Puts an operand for each # and type letter. T is the result's own type. */
  private static Node fill(Type type, String template, Function<Type, Node> operand) {
    List<Node> operands = new ArrayList<>();
    for (int at = template.indexOf('#'); at >= 0; at = template.indexOf('#', at + 1)) {
      int ordinal = "IXMFSDB".indexOf(template.charAt(at + 1));
      operands.add(operand.apply(ordinal < 0 ? type : Type.values()[ordinal]));
    }
    return Node.value(type, template.replaceAll("#.", "\\$"), operands.toArray(Node[]::new));
  }

  Node condition(Scope scope, int size) {
    if (scope.depth() > 0 && dice.oneIn(4)) {
      return subqueries.test(scope);
    }
    if (size <= 0 || dice.oneIn(3)) {
      return test(scope, size);
    }
    Node first = condition(scope, size - 1);
    Node second = condition(scope, size - 1);
    return switch (dice.below(10)) {
      case 0, 1 -> bool("($ AND $)", first, second);
      case 2, 3, 4, 5 -> bool("($ OR $)", first, second);
      case 6, 7 -> bool("(NOT $)", first);
      case 8 -> bool("($ IS " + not() + dice.pick("TRUE)", "FALSE)"), first);
      default ->
          bool(
              "($ OR $)",
              bool("($ AND $)", first, test(scope, 0)),
              bool("($ AND $)", dice.oneIn(2) ? first : second, test(scope, 0)));
    };
  }

  private Node test(Scope scope, int size) {
    Type type = dice.oneIn(3) ? Type.INTEGER : dice.pick(scope.own()).type();
    Node left = value(type, scope, dice.oneIn(4) ? 1 : size);
    return switch (dice.below(14)) {
      case 0, 1 -> bool("($ IS " + not() + "NULL)", left);
      case 2 ->
          bool("($ " + not() + "IN ($, $, $))", left, literal(type), literal(type), literal(type));
      case 3 -> bool("($ " + not() + "IN ($, $))", left, literal(type), value(type, scope, 0));
      case 4 ->
          bool("($ " + not() + "BETWEEN $ AND $)", left, literal(type), value(type, scope, 0));
      case 5 -> {
        String pattern = dice.pick("a%", "%a", "%b%", "a", "_", "a_%", "%", "a%b", "");
        yield bool("($ " + not() + "LIKE '" + pattern + "')", value(Type.STRING, scope, size));
      }
      case 6 -> {
        Type other = dice.pick(List.of(Type.EXTREME, Type.DECIMAL, Type.DOUBLE));
        yield compare(value(Type.INTEGER, scope, size), value(other, scope, 0));
      }
      case 7 -> bool("($ IS " + not() + "DISTINCT FROM $)", left, value(type, scope, 0));
      case 8, 9, 10 -> compare(left, literal(type));
      default -> compare(left, value(type, scope, size));
    };
  }

  Node compare(Node left, Node right) {
    return bool("($ " + operator() + " $)", left, right);
  }

  /** Mostly an equality, between a column of each list. */
  Node link(List<Node> left, List<Node> right) {
    Node first = dice.oneIn(4) ? dice.pick(left) : column(Type.INTEGER, left);
    Node second = column(first.type(), right);
    return switch (dice.below(10)) {
      case 0 -> compare(first, second);
      case 1 -> bool("($ IS NOT DISTINCT FROM $)", first, second);
      case 2 -> bool("($ = $)", first, value(first.type(), new Scope(right, List.of(), 0), 1));
      default -> bool("($ = $)", first, second);
    };
  }

  String operator() {
    return dice.pick("=", "=", "<>", "<>", "<", "<=", ">", ">=");
  }

  String not() {
    return dice.oneIn(2) ? "NOT " : "";
  }

  /** A literal where no column has the type. */
  Node column(Type type, List<Node> columns) {
    List<Node> fitting = columns.stream().filter(column -> column.type() == type).toList();
    return fitting.isEmpty() ? literal(type) : dice.pick(fitting);
  }

  Node literal(Type type) {
    return Node.value(type, dice.oneIn(16) ? type.nullLiteral() : type.literal(dice));
  }

  static Node bool(String template, Node... operands) {
    return Node.value(Type.BOOLEAN, template, operands);
  }
}
