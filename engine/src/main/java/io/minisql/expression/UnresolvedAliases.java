package io.minisql.expression;

import java.util.List;
import java.util.Locale;

/** {@code posexplode(a) AS (p, c)}: an item of a select list that gives several columns. */
public final class UnresolvedAliases extends Unresolved {
  private final List<String> names;

  /** With no names, the columns keep their own. */
  public UnresolvedAliases(UnresolvedFunction call, List<String> names) {
    super(List.of(call));
    this.names = List.copyOf(names);
  }

  /** Whether a call is one of Spark's generators, which name their own columns. */
  public static boolean namesItsColumns(String function) {
    return switch (function.toLowerCase(Locale.ROOT)) {
      case "explode", "explode_outer", "posexplode", "posexplode_outer", "inline", "inline_outer" ->
          true;
      default -> false;
    };
  }

  public UnresolvedFunction call() {
    return (UnresolvedFunction) child(0);
  }

  public List<String> names() {
    return names;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedAliases((UnresolvedFunction) newChildren.get(0), names);
  }

  @Override
  protected List<?> arguments() {
    return names;
  }

  @Override
  public String describe() {
    return child(0) + (names.isEmpty() ? "" : " AS " + names);
  }
}
