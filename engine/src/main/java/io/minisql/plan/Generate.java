package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import java.util.List;
import java.util.stream.Stream;

/** {@code explode}: repeats each row for each position of some arrays, with their elements. */
public final class Generate extends UnaryNode {
  private final List<Expression> arrays;
  private final List<Attribute> generated;
  private final boolean outer;

  /**
   * Shorter arrays are padded with NULLs.
   *
   * @param generated a column for each array, and perhaps one more for the position, from 1
   * @param outer whether to keep a row that has no element at all, with NULLs
   */
  public Generate(
      List<Expression> arrays, List<Attribute> generated, boolean outer, LogicalPlan child) {
    super(child);
    this.arrays = List.copyOf(arrays);
    this.generated = List.copyOf(generated);
    this.outer = outer;
  }

  public List<Attribute> generated() {
    return generated;
  }

  public boolean outer() {
    return outer;
  }

  @Override
  public List<Expression> expressions() {
    return arrays;
  }

  @Override
  protected List<Attribute> computeOutput() {
    return Stream.concat(child().output().stream(), generated.stream()).toList();
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Generate(newExpressions, generated, outer, child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Generate(arrays, generated, outer, newChild);
  }

  @Override
  protected List<?> arguments() {
    return List.of(arrays, generated, outer);
  }

  @Override
  public String details() {
    return (outer ? "outer " : "")
        + "explode("
        + Expression.join(arrays)
        + ") AS "
        + Expression.join(generated);
  }
}
