package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.LeafExpression;
import io.minisql.type.DataType;
import java.util.List;

/** Inside a subquery, a column of a query around it. It is no part of {@link #references}. */
public final class OuterReference extends LeafExpression {
  private final Attribute column;

  public OuterReference(Attribute column) {
    this.column = column;
  }

  public Attribute column() {
    return column;
  }

  @Override
  public DataType dataType() {
    return column.dataType();
  }

  @Override
  public boolean nullable() {
    return column.nullable();
  }

  @Override
  protected List<?> arguments() {
    return List.of(column);
  }

  @Override
  public String describe() {
    return "outer(" + column + ")";
  }
}
