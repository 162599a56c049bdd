package io.minisql.expression;

import java.util.List;

/** All columns, or all of one table or STRUCT. As the only grouping key, it is GROUP BY ALL. */
public final class Star extends Unresolved {
  private final List<String> qualifier;

  private final List<UnresolvedAttribute> excluded;
  private final List<UnresolvedAlias> replacements;

  public Star(List<String> qualifier) {
    this(qualifier, List.of(), List.of());
  }

  /** Without some of the columns, and with other values under the names of some. */
  public Star(
      List<String> qualifier,
      List<UnresolvedAttribute> excluded,
      List<UnresolvedAlias> replacements) {
    super(replacements);
    this.excluded = List.copyOf(excluded);
    this.replacements = List.copyOf(replacements);
    this.qualifier = List.copyOf(qualifier);
  }

  public Star() {
    this(List.of());
  }

  public List<String> qualifier() {
    return qualifier;
  }

  public List<UnresolvedAttribute> excluded() {
    return excluded;
  }

  public List<UnresolvedAlias> replacements() {
    return replacements;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Star(
        qualifier, excluded, newChildren.stream().map(UnresolvedAlias.class::cast).toList());
  }

  @Override
  protected List<?> arguments() {
    return List.of(qualifier, excluded);
  }

  @Override
  public String describe() {
    return (qualifier.isEmpty() ? "*" : String.join(".", qualifier) + ".*")
        + (excluded.isEmpty() ? "" : " EXCEPT " + excluded)
        + (replacements.isEmpty() ? "" : " REPLACE " + replacements);
  }
}
