package io.minisql.function;

import io.minisql.error.SqlError;
import io.minisql.function.FunctionRegistry.Argument;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function's call that is being bound. The name is in lower case. */
public record Call(String name, List<Argument> arguments, ZoneId zone) {
  public int size() {
    return arguments.size();
  }

  public DataType type(int index) {
    return arguments.get(index).type();
  }

  public List<DataType> types() {
    List<DataType> types = new ArrayList<>();
    for (Argument argument : arguments) {
      types.add(argument.type());
    }
    return types;
  }

  public @Nullable Object constant(int index) {
    return arguments.get(index).constant();
  }

  /** An argument that must be a string literal, because it decides the result's type. */
  public String constantText(int index, String role) {
    if (constant(index) instanceof Bytes text) {
      return text.toString();
    }
    throw SqlError.INVALID_ARGUMENT.with(name, role + " must be a string literal");
  }

  /** The same arguments for another function. */
  public Call named(String other) {
    return new Call(other, arguments, zone);
  }

  public BoundFunction bind(Invocation invocation, DataType result, DataType... parameters) {
    return invocation.bind(name, List.of(parameters), result);
  }

  /**
   * Binds a function whose parameters after the required ones may be left out. Null for a wrong
   * count.
   */
  public @Nullable BoundFunction bindOptional(
      Invocation invocation, DataType result, int required, DataType... parameters) {
    return size() < required || size() > parameters.length
        ? null
        : invocation.bind(name, List.of(parameters).subList(0, size()), result);
  }
}
