package io.minisql.analyzer;

import io.minisql.expression.Expression;
import io.minisql.type.DataType;
import java.util.List;

/** Stands for an array's element, or its position, until {@link Generators} makes it a column. */
final class GeneratedValue extends Expression {
  /**
   * The values of one group step through their arrays side by side.
   *
   * @param depth how many generators are nested in its arrays, which must come first
   */
  record Group(int depth, long id, boolean outer) {}

  private final Group group;
  private final boolean position;

  GeneratedValue(Expression array, Group group, boolean position) {
    super(List.of(array));
    this.group = group;
    this.position = position;
  }

  Group group() {
    return group;
  }

  boolean isPosition() {
    return position;
  }

  @Override
  public DataType dataType() {
    return position ? DataType.INTEGER : child(0).dataType().element();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new GeneratedValue(newChildren.get(0), group, position);
  }

  @Override
  protected List<?> arguments() {
    return List.of(group, position);
  }

  @Override
  public String describe() {
    return "explode(" + child(0) + ")";
  }
}
