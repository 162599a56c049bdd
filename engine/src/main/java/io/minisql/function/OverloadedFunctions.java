package io.minisql.function;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Scalar functions that are chosen among their overloads by the arguments' types. */
final class OverloadedFunctions implements FunctionFamily {
  private final Map<String, List<Overload>> overloads = new TreeMap<>();
  private final Map<String, Scalar> documented = new HashMap<>();

  OverloadedFunctions(String name, Overload only) {
    overloads.put(name, List.of(only));
  }

  /** The class's {@link Scalar} methods. An application's may return null without saying so. */
  OverloadedFunctions(Class<?> owner, boolean fromApplication) {
    Method[] methods = owner.getDeclaredMethods();
    // Reflection's order varies, and ties between overloads must not.
    Arrays.sort(methods, Comparator.comparing(Method::toString));
    for (Method method : methods) {
      Scalar scalar = method.getAnnotation(Scalar.class);
      if (scalar != null) {
        add(
            scalar,
            fromApplication
                ? UserFunctions.ofMethod(method, scalar.parameters(), scalar.traits())
                : Overload.of(method, Set.of(scalar.traits()), scalar.parameters()));
      }
    }
  }

  private void add(Scalar scalar, Overload overload) {
    for (String spelling : scalar.name()) {
      String name = spelling.toLowerCase(Locale.ROOT);
      overloads.computeIfAbsent(name, unused -> new ArrayList<>()).add(overload);
      if (!scalar.doc().isEmpty()) {
        documented.put(name, scalar);
      }
    }
  }

  @Override
  public @Nullable BoundFunction bindScalar(Call call) {
    List<Overload> candidates = new ArrayList<>(overloads.getOrDefault(call.name(), List.of()));
    candidates.sort(Comparator.comparingInt(overload -> overload.cost(call)));
    for (Overload candidate : candidates) {
      BoundFunction bound = candidate.cost(call) == Overload.NO_MATCH ? null : candidate.bind(call);
      if (bound != null) {
        return bound;
      }
    }
    return null;
  }

  @Override
  public List<FunctionDoc> docs() {
    return overloads.entrySet().stream()
        .map(entry -> doc(entry.getKey(), entry.getValue()))
        .toList();
  }

  private FunctionDoc doc(String name, List<Overload> forms) {
    List<String> signatures =
        forms.stream().map(form -> name + "(" + form.parameterText() + ")").sorted().toList();
    Scalar scalar = documented.get(name);
    if (scalar == null) {
      return new FunctionDoc(name, false, signatures, "", "");
    }
    return scalar.name()[0].equalsIgnoreCase(name)
        ? new FunctionDoc(name, false, signatures, scalar.doc(), scalar.example())
        : new FunctionDoc(name, false, signatures, "The same as `" + scalar.name()[0] + "`.", "");
  }
}
