package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import java.util.List;
import java.util.stream.Stream;

/** {@code explode}: repeats each row for each element of an array, with the element beside it. */
public final class Generate extends UnaryNode {
  private final Expression array;
  private final Attribute element;
  private final boolean outer;

  /** An outer one keeps a row whose array is NULL or empty, with a NULL element. */
  public Generate(Expression array, Attribute element, boolean outer, LogicalPlan child) {
    super(child);
    this.array = array;
    this.element = element;
    this.outer = outer;
  }

  public Expression array() {
    return array;
  }

  public Attribute element() {
    return element;
  }

  public boolean outer() {
    return outer;
  }

  @Override
  public List<Expression> expressions() {
    return List.of(array);
  }

  @Override
  protected List<Attribute> computeOutput() {
    return Stream.concat(child().output().stream(), Stream.of(element)).toList();
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    return new Generate(newExpressions.get(0), element, outer, child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Generate(array, element, outer, newChild);
  }

  @Override
  protected List<?> arguments() {
    return List.of(array, element, outer);
  }

  @Override
  protected String details() {
    return (outer ? "outer " : "") + "explode(" + array + ") AS " + element;
  }
}
