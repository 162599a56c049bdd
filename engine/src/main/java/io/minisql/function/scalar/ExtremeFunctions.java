package io.minisql.function.scalar;

import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.function.TypeRules;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The least and the greatest of a row's values. */
public final class ExtremeFunctions {
  private ExtremeFunctions() {}

  @Scalar(
      name = "greatest",
      parameters = "value, ...",
      doc = "The greatest argument, or NULL if any is NULL.",
      example = "greatest(1, 2.5, 2) = 2.5")
  public static @Nullable BoundFunction greatest(Call call) {
    return bind(call, new Extreme(1));
  }

  @Scalar(
      name = "least",
      parameters = "value, ...",
      doc = "The least argument, or NULL if any is NULL.",
      example = "least('b', 'a') = 'a'")
  public static @Nullable BoundFunction least(Call call) {
    return bind(call, new Extreme(-1));
  }

  private static @Nullable BoundFunction bind(Call call, Extreme extreme) {
    DataType type = TypeRules.commonType(call.types());
    if (type == null || call.size() == 0) {
      return null;
    }
    boolean longs = type.isInteger() || TypeRules.hasDate(type);
    String method =
        call.size() != 2 ? "ofAll" : longs ? "ofLongs" : type.isFloating() ? "ofDoubles" : "ofAll";
    return Invocation.on(extreme, method)
        .neverFails()
        .bind(call.name(), Collections.nCopies(call.size(), type), type);
  }

  /** Picks the greatest value if the direction is 1, and the least if it is -1. */
  public record Extreme(int direction) {
    public long ofLongs(long left, long right) {
      return direction > 0 ? Math.max(left, right) : Math.min(left, right);
    }

    public double ofDoubles(double left, double right) {
      return Values.compareDoubles(left, right) * direction < 0 ? right : left;
    }

    public Object ofAll(Object[] values) {
      Object best = values[0];
      for (Object value : values) {
        best = Values.compare(value, best) * direction > 0 ? value : best;
      }
      return best;
    }
  }
}
