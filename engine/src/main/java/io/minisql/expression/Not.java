package io.minisql.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Logical negation. */
public final class Not extends Condition {
  public Not(Expression child) {
    super(List.of(child));
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public @Nullable Object eval(Row row) {
    return child(0).eval(row) instanceof Boolean value ? !value : null;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Not(newChildren.get(0));
  }

  @Override
  public String describe() {
    return "NOT " + child(0);
  }
}
