package io.minisql.optimizer.support;

import io.minisql.error.MiniSqlException;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Row;
import org.jspecify.annotations.Nullable;

/** Evaluation while planning. */
public final class Constants {
  private Constants() {}

  /** The value of a foldable expression; null if it fails, for no row may ever reach it. */
  public static @Nullable Literal fold(Expression constant) {
    try {
      return new Literal(constant.eval(Row.NONE), constant.dataType());
    } catch (MiniSqlException failure) {
      return null;
    }
  }

  public static boolean isNull(Expression expression) {
    return expression instanceof Literal literal && literal.value() == null;
  }
}
