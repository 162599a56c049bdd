package io.minisql.optimizer.join;

import io.minisql.expression.Call;
import io.minisql.expression.Expression;
import io.minisql.function.BoundFunction;
import io.minisql.optimizer.support.Safety;
import io.minisql.type.DataType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a join key that cannot fail from one such as {@code a.n = b.n + 1}, which can overflow.
 * Wherever the original holds, so does the same equality in arithmetic that wraps around.
 */
public final class WrappingKeys {
  private static final Map<String, String> METHODS = Map.of("+", "plus", "-", "minus");

  private WrappingKeys() {}

  public static long plus(long left, long right) {
    return left + right;
  }

  public static long minus(long left, long right) {
    return left - right;
  }

  /** Null if the equality can fail in another way. */
  static @Nullable Expression of(Expression equality) {
    Expression key = equality.mapChildren(WrappingKeys::wrapping);
    return Safety.isMovable(key) ? key : null;
  }

  private static Expression wrapping(Expression value) {
    if (!(value instanceof Call call)
        || !METHODS.containsKey(call.name())
        || !call.children().stream().allMatch(operand -> operand.dataType().isInteger())) {
      return value;
    }
    String name = METHODS.get(call.name());
    try {
      BoundFunction function =
          new BoundFunction(
              "wrapping_" + name,
              call.function().parameterTypes(),
              DataType.BIGINT,
              WrappingKeys.class.getMethod(name, long.class, long.class),
              List.of(),
              Set.of(BoundFunction.Trait.NEVER_FAILS));
      return new Call(function, call.children().stream().map(WrappingKeys::wrapping).toList());
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
