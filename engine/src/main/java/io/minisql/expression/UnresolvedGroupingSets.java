package io.minisql.expression;

import java.util.List;

/**
 * As the only grouping key, it stands for several groupings at once. Its children are their keys.
 */
public final class UnresolvedGroupingSets extends Unresolved {
  private final List<List<Integer>> sets;

  /** Each set lists positions among the keys. */
  public UnresolvedGroupingSets(List<? extends Expression> keys, List<List<Integer>> sets) {
    super(keys);
    this.sets = List.copyOf(sets);
  }

  public List<List<Integer>> sets() {
    return sets;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new UnresolvedGroupingSets(newChildren, sets);
  }

  @Override
  protected List<?> arguments() {
    return sets;
  }

  @Override
  public String describe() {
    return "GROUPING SETS ("
        + join(
            sets.stream()
                .map(set -> "(" + join(set.stream().map(this::child).toList()) + ")")
                .toList())
        + ")";
  }
}
