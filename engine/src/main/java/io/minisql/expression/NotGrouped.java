package io.minisql.expression;

import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.util.List;

/** Fails for a group whose rows differ in a column that is selected but is no key. */
public final class NotGrouped extends Expression {
  private final String column;

  /** The child is one of the column's values, which ties the failure to the group. */
  public NotGrouped(String column, Expression value) {
    super(List.of(value));
    this.column = column;
  }

  @Override
  public DataType dataType() {
    return child(0).dataType();
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  public boolean canFail() {
    return true;
  }

  @Override
  public Object eval(Row row) {
    throw SqlError.NOT_GROUPED.with(column).at(origin());
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new NotGrouped(column, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(column);
  }

  @Override
  public String describe() {
    return "not_grouped(" + child(0) + ")";
  }
}
