package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first value that is not NULL. Later ones are not evaluated. */
public final class Coalesce extends Expression {
  public Coalesce(List<? extends Expression> values) {
    super(values);
  }

  @Override
  public DataType dataType() {
    return child(0).dataType();
  }

  @Override
  public boolean nullable() {
    return children().stream().allMatch(Expression::nullable);
  }

  @Override
  public @Nullable Object eval(Row row) {
    for (Expression child : children()) {
      Object value = child.eval(row);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Coalesce(newChildren);
  }

  @Override
  public String describe() {
    return "coalesce(" + join(children()) + ")";
  }
}
