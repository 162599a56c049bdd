package io.minisql.plan;

import io.minisql.expression.Expression;
import java.util.List;

/** {@code LATERAL VIEW [OUTER] explode(array) table AS column}. */
public final class UnresolvedGenerate extends UnresolvedPlan {
  private final Expression array;
  private final List<String> qualifier;
  private final String column;
  private final boolean outer;

  public UnresolvedGenerate(
      Expression array, List<String> qualifier, String column, boolean outer, LogicalPlan child) {
    super(List.of(child));
    this.array = array;
    this.qualifier = List.copyOf(qualifier);
    this.column = column;
    this.outer = outer;
  }

  public Expression array() {
    return array;
  }

  public List<String> qualifier() {
    return qualifier;
  }

  public String column() {
    return column;
  }

  public boolean outer() {
    return outer;
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new UnresolvedGenerate(array, qualifier, column, outer, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(array, qualifier, column, outer);
  }

  @Override
  public String nodeName() {
    return "Generate";
  }

  @Override
  protected String details() {
    return (outer ? "outer " : "") + "explode(" + array + ") AS " + column;
  }
}
