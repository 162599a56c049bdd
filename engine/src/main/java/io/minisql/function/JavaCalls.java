package io.minisql.function;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.type.Bytes;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls a function's method by reflection, by the conventions of {@link BoundFunction}. */
public final class JavaCalls {
  private JavaCalls() {}

  /** The public method of that name, which must be the only one. */
  public static Method method(Class<?> owner, String name) {
    for (Method method : owner.getMethods()) {
      if (method.getName().equals(name) && !method.isBridge()) {
        return method;
      }
    }
    throw new IllegalArgumentException(owner.getName() + " has no method " + name);
  }

  static @Nullable Object invoke(BoundFunction function, @Nullable Object[] arguments) {
    if (!function.has(BoundFunction.Trait.ACCEPTS_NULL)
        && Arrays.asList(arguments).contains(null)) {
      return null;
    }
    List<@Nullable Object> values = new ArrayList<>(function.constants());
    List<Class<?>> classes = function.argumentClasses();
    for (int i = 0; i < classes.size(); i++) {
      values.add(
          classes.get(i) == Object[].class
              ? Arrays.copyOfRange(arguments, i, arguments.length)
              : toJava(arguments[i], classes.get(i)));
    }
    Object receiver = Modifier.isStatic(function.method().getModifiers()) ? null : values.remove(0);
    return fromJava(call(function.name(), function.method(), receiver, values.toArray()));
  }

  /** A boxed SQL value as a method's parameter wants it. */
  public static @Nullable Object toJava(@Nullable Object value, Class<?> parameter) {
    if (value == null || parameter.isInstance(value)) {
      return value;
    }
    if (parameter == int.class || parameter == Integer.class) {
      return ((Long) value).intValue();
    }
    if (parameter == String.class) {
      return value.toString();
    }
    return parameter.isPrimitive()
        ? value
        : call(parameter.getSimpleName(), method(parameter, "prepare"), null, value);
  }

  /** A method's result as a boxed SQL value. */
  public static @Nullable Object fromJava(@Nullable Object result) {
    if (result instanceof Integer number) {
      return number.longValue();
    }
    return result instanceof String text ? Bytes.of(text) : result;
  }

  /** The error to raise for whatever a function threw. */
  public static MiniSqlException failure(String function, Throwable thrown) {
    return thrown instanceof MiniSqlException || thrown instanceof VirtualMachineError
        ? MiniSqlException.from(thrown)
        : SqlError.FUNCTION_FAILED.with(function, thrown).causedBy(thrown);
  }

  static @Nullable Object call(
      String name, Method method, @Nullable Object receiver, @Nullable Object... values) {
    try {
      return method.invoke(receiver, values);
    } catch (InvocationTargetException e) {
      throw failure(name, Objects.requireNonNullElse(e.getCause(), e));
    } catch (IllegalAccessException e) {
      throw failure(name, e);
    }
  }
}
