package io.minisql.function;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Related functions, which are loaded together when a query first names one of them. */
public interface FunctionFamily {
  /** One for each name. */
  List<FunctionDoc> docs();

  /** Null if the arguments do not suit the function. */
  default @Nullable BoundFunction bindScalar(Call call) {
    return null;
  }

  /** Null if the arguments do not suit the function. */
  default @Nullable BoundAggregate bindAggregate(Call call) {
    return bindAggregate(call.name(), call.types());
  }

  /** For aggregates that read no constants. */
  default @Nullable BoundAggregate bindAggregate(String name, List<DataType> types) {
    return null;
  }
}
