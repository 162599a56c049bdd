package io.minisql.optimizer.simplify;

import io.minisql.expression.Cast;
import io.minisql.expression.Expression;
import io.minisql.function.Casts;
import io.minisql.type.DataType;

/**
 * Drops a cast to the type that a value has, and an exact step on the way to another exact type.
 */
public final class SimplifyCasts extends ExpressionRule<Cast> {
  public SimplifyCasts() {
    super(Cast.class);
  }

  @Override
  Expression rewrite(Cast cast) {
    Expression value = cast.child(0);
    if (value.dataType().equals(cast.dataType())) {
      return value;
    }
    if (value instanceof Cast step
        && Casts.isLossless(step.child(0).dataType(), step.dataType())
        && isExact(step.dataType())
        && isExact(cast.dataType())) {
      return rewrite((Cast) cast.withChildren(step.children()));
    }
    return cast;
  }

  private static boolean isExact(DataType type) {
    return type.isInteger() || type.isDecimal();
  }
}
