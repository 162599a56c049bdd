package io.minisql.function;

import io.minisql.function.BoundFunction.Trait;
import io.minisql.type.DataType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an application's methods and lambdas into overloads, refusing those that cannot be. */
public final class UserFunctions {
  private UserFunctions() {}

  private static Method callable(Method method) {
    if (!Modifier.isStatic(method.getModifiers()) || !isPublic(method)) {
      throw new IllegalArgumentException(method + " must be public and static, in a public class");
    }
    return method;
  }

  static Overload ofMethod(Method method, String binderParameters, Trait... traits) {
    return Overload.of(callable(method), traitsOf(method, traits), binderParameters);
  }

  static Overload ofLambda(
      Object lambda, List<DataType> parameters, DataType result, Trait... traits) {
    Method method = functionalMethod(lambda);
    List<Class<?>> classes = List.of(method.getParameterTypes());
    if (classes.size() != parameters.size()) {
      throw new IllegalArgumentException(
          method + " does not take " + parameters.size() + " arguments");
    }
    for (int i = 0; i < classes.size(); i++) {
      JavaTypes.requireCarries(classes.get(i), parameters.get(i), method);
    }
    JavaTypes.requireCarries(method.getReturnType(), result, method);
    // Generated code trusts a result's type, so it calls directly only where Java vouches for it.
    boolean direct = !classes.contains(Object.class) && holdsOnly(method.getReturnType(), result);
    Set<Trait> all = traitsOf(method, traits);
    Invocation invocation =
        direct
            ? new Invocation(method, List.of(lambda), all)
            : Invocation.on(new Checked(lambda, method, List.copyOf(parameters), result), "apply")
                .with(all.toArray(Trait[]::new));
    return new Overload.Fixed(invocation, false, List.copyOf(parameters), result);
  }

  private static boolean holdsOnly(Class<?> java, DataType type) {
    return java != Object.class
        && switch (type.kind()) {
          case INTEGER -> java == int.class || java == Integer.class;
          case TINYINT, SMALLINT, REAL, DECIMAL, ARRAY, STRUCT -> false;
          default -> true;
        };
  }

  private static Set<Trait> traitsOf(Method method, Trait... declared) {
    Set<Trait> traits = new HashSet<>(List.of(declared));
    if (!method.getReturnType().isPrimitive()) {
      traits.add(Trait.RETURNS_NULL);
    }
    if (traits.contains(Trait.ACCEPTS_NULL)
        && Stream.of(method.getParameterTypes()).anyMatch(Class::isPrimitive)) {
      throw new IllegalArgumentException(method + " cannot accept NULL in a primitive parameter");
    }
    return Set.copyOf(traits);
  }

  private static Method functionalMethod(Object lambda) {
    List<Method> methods =
        Stream.of(lambda.getClass().getInterfaces())
            .flatMap(type -> Stream.of(type.getMethods()))
            .filter(method -> Modifier.isAbstract(method.getModifiers()) && isPublic(method))
            .toList();
    if (methods.size() != 1) {
      throw new IllegalArgumentException(
          lambda.getClass() + " must implement one public interface with one abstract method");
    }
    return methods.get(0);
  }

  private static boolean isPublic(Method method) {
    return Modifier.isPublic(method.getModifiers() & method.getDeclaringClass().getModifiers());
  }

  /** Calls a lambda whose Java types are too loose to call it directly. */
  public record Checked(Object lambda, Method method, List<DataType> parameters, DataType result) {
    public @Nullable Object apply(@Nullable Object[] arguments) throws Throwable {
      @Nullable Object[] values = new Object[arguments.length];
      Class<?>[] classes = method.getParameterTypes();
      for (int i = 0; i < values.length; i++) {
        values[i] =
            classes[i].isAssignableFrom(List.class)
                ? UserValues.toUser(arguments[i], parameters.get(i))
                : JavaCalls.toJava(arguments[i], classes[i]);
      }
      try {
        return UserValues.fromUser(method.invoke(lambda, values), result);
      } catch (InvocationTargetException e) {
        throw Objects.requireNonNullElse(e.getCause(), e);
      }
    }
  }
}
