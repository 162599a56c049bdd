package io.minisql.conformance.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A piece of SQL that knows how it can be made smaller.
 *
 * @param type the type of an expression, and null for a clause, a relation or a query
 * @param template the text, with {@code $} for each child
 * @param risk the SQLSTATE that this node may rightly raise for some rows, or null
 */
record Node(Type type, Shrinks shrinks, String template, List<Node> children, String risk) {
  /** What may stand in a node's place. */
  enum Shrinks {
    NEVER,
    TO_VALUE,
    TO_NOTHING,
    TO_FIRST_CHILD,
    TO_ANY_CHILD
  }

  static final Node NOTHING = text("");

  static Node value(Type type, String template, Node... children) {
    return new Node(type, Shrinks.TO_VALUE, template, List.of(children), null);
  }

  static Node text(String template, Node... children) {
    return of(Shrinks.NEVER, template, children);
  }

  static Node optional(String template, Node... children) {
    return of(Shrinks.TO_NOTHING, template, children);
  }

  static Node of(Shrinks shrinks, String template, Node... children) {
    return new Node(null, shrinks, template, List.of(children), null);
  }

  static Node list(List<Node> items) {
    String template = String.join(", ", Collections.nCopies(items.size(), "$"));
    return new Node(null, Shrinks.NEVER, template, items, null);
  }

  Node risking(String sqlState) {
    return new Node(type, shrinks, template, children, sqlState);
  }

  boolean risks(String sqlState) {
    return sqlState.equals(risk) || children.stream().anyMatch(child -> child.risks(sqlState));
  }

  String sql() {
    return sql(UnaryOperator.identity());
  }

  /** The text for an engine that spells some templates in its own way. */
  String sql(UnaryOperator<String> spelling) {
    StringBuilder sql = new StringBuilder();
    appendTo(sql, spelling);
    return sql.toString();
  }

  private void appendTo(StringBuilder sql, UnaryOperator<String> spelling) {
    String text = spelling.apply(template);
    int start = 0;
    for (Node child : children) {
      int hole = text.indexOf('$', start);
      sql.append(text, start, hole);
      child.appendTo(sql, spelling);
      start = hole + 1;
    }
    sql.append(text, start, text.length());
  }

  /** Each tree that differs from this by one replacement, those nearest the root first. */
  List<Node> variants() {
    List<Node> variants = new ArrayList<>(replacements());
    for (int i = 0; i < children.size(); i++) {
      for (Node child : children.get(i).variants()) {
        List<Node> changed = new ArrayList<>(children);
        changed.set(i, child);
        variants.add(new Node(type, shrinks, template, changed, risk));
      }
    }
    return variants;
  }

  private List<Node> replacements() {
    return switch (shrinks) {
      case NEVER -> List.of();
      case TO_NOTHING -> List.of(NOTHING);
      case TO_FIRST_CHILD -> children.subList(0, 1);
      case TO_ANY_CHILD -> children;
      case TO_VALUE ->
          Stream.concat(Stream.of(value(type, type.simplestLiteral())), nearestOf(type)).toList();
    };
  }

  private Stream<Node> nearestOf(Type wanted) {
    return children.stream()
        .flatMap(child -> child.type == wanted ? Stream.of(child) : child.nearestOf(wanted));
  }
}
