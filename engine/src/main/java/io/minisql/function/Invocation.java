package io.minisql.function;

import io.minisql.function.BoundFunction.Trait;
import io.minisql.type.DataType;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A Java method with its leading constants: a {@link BoundFunction} that lacks only SQL types. */
public record Invocation(Method method, List<Object> constants, Set<Trait> traits) {
  /** A static method, called with these constants first. */
  public static Invocation of(Class<?> owner, String method, Object... constants) {
    return new Invocation(JavaCalls.method(owner, method), List.of(constants), Set.of());
  }

  /** An instance method. The receiver's {@code equals} decides whether two calls are the same. */
  public static Invocation on(Object receiver, String method) {
    return of(receiver.getClass(), method, receiver);
  }

  public Invocation with(Trait... added) {
    Set<Trait> all = new HashSet<>(traits);
    all.addAll(List.of(added));
    return new Invocation(method, constants, Set.copyOf(all));
  }

  public Invocation neverFails() {
    return with(Trait.NEVER_FAILS);
  }

  public BoundFunction bind(String name, List<DataType> parameterTypes, DataType returnType) {
    return new BoundFunction(
        name, List.copyOf(parameterTypes), returnType, method, constants, traits);
  }
}
